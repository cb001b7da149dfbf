import { type EventData, type EventName, eventSchema, MAX_EVENT_TEXT } from '../domain/events.ts';
import { newId } from '../domain/id.ts';
import { isRobot } from '../domain/site-events.ts';
import { openCurrent } from './store/current-store.ts';

/** Queues an event for our own server. It never throws, and nothing waits for it. */
export function track<Name extends EventName>(name: Name, data: EventData[Name]): void {
  if (isRobot(navigator.userAgent)) return;
  const fields = Object.entries(data).map(([key, value]) => [
    key,
    typeof value === 'string' ? value.slice(0, MAX_EVENT_TEXT) : value,
  ]);
  const event = { id: newId(), name, at: Date.now(), data: Object.fromEntries(fields) };
  openCurrent()
    .then(({ workspace }) => workspace.track(eventSchema.parse(event)))
    .catch(() => undefined);
}
