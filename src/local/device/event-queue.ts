import { eventSchema, type JourneyEvent, MAX_EVENTS_PER_BATCH } from '../../domain/events.ts';
import type { AccountApi } from '../api/account-api.ts';
import { isRefusal } from '../api/api-error.ts';
import type { DeviceDatabase, OutboxRow } from './device-database.ts';

/** Past this many, as after weeks offline, the oldest go. */
export const MAX_QUEUED_EVENTS = 500;

/** Events ride in the outbox but are not her work: they go last, and nothing is said of them. */
export function isEvent({ command }: OutboxRow): boolean {
  return command.type === 'track-event';
}

/** A visitor's have no account, and are sent only if she signs in. */
export function queueEvent(
  device: DeviceDatabase,
  accountId: string | null,
  event: JourneyEvent,
): Promise<void> {
  return device.transaction('rw', device.outbox, async () => {
    if ((await device.outbox.where({ key: event.id }).count()) > 0) return;
    const command = { type: 'track-event', event } as const;
    await device.outbox.add({ key: event.id, accountId: accountId ?? '', command, refusal: null });
    const positions = await device.outbox.filter(isEvent).primaryKeys();
    await device.outbox.bulkDelete(positions.slice(0, -MAX_QUEUED_EVENTS));
  });
}

export async function queuedEvents(device: DeviceDatabase): Promise<JourneyEvent[]> {
  const rows = await device.outbox.toArray();
  return rows.flatMap(({ command }) => (command.type === 'track-event' ? [command.event] : []));
}

/** Sends one batch, and says whether there was any. A batch that the server refuses is dropped. */
export async function sendEvents(device: DeviceDatabase, api: AccountApi): Promise<boolean> {
  const batch = (await queuedEvents(device))
    .filter((event) => eventSchema.safeParse(event).success)
    .slice(0, MAX_EVENTS_PER_BATCH);
  if (batch.length === 0) return false;
  await api.recordEvents(batch).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
  await device.outbox
    .where('key')
    .anyOf(batch.map(({ id }) => id))
    .delete();
  return true;
}
