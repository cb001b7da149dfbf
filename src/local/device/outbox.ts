import { newId } from '../../domain/id.ts';
import type { AccountApi } from '../api/account-api.ts';
import { ApiError, isRefusal } from '../api/api-error.ts';
import { blobOf, type Command, type DeviceDatabase, type OutboxRow } from './device-database.ts';
import { withLock } from './lock.ts';

/** The Background Sync tag on which the service worker drains the outbox. */
export const OUTBOX_SYNC_TAG = 'toile-outbox';

export async function enqueue(database: DeviceDatabase, accountId: string, command: Command): Promise<void> {
  await database.outbox.add({ key: newId(), accountId, command, refusal: null });
}

/** Sends what is waiting, in order. Rejects at the first command that may yet succeed, which stays queued. */
export function drainOutbox(database: DeviceDatabase, api: AccountApi): Promise<void> {
  return withLock(`${database.name}/outbox`, async () => {
    for (let row = await nextRow(database); row; row = await nextRow(database)) {
      try {
        await perform(row.command, database, api);
        await database.outbox.delete(row.position);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        await database.outbox.update(row.position, { refusal: { code: error.code, message: error.message } });
      }
    }
  });
}

/** A command queued by a later version of the app is left for that version. */
function nextRow(database: DeviceDatabase): Promise<OutboxRow | undefined> {
  return database.outbox
    .filter(({ refusal, command }) => !refusal && command.type === 'upload-picture')
    .first();
}

async function perform({ hash }: Command, database: DeviceDatabase, api: AccountApi): Promise<void> {
  const picture = await database.pictures.get(hash);
  if (!picture) throw new ApiError('not-found', 'The picture is no longer on this device.', 404);
  await api.uploadPicture(hash, blobOf(picture));
}
