import { map, type Observable, scan } from 'rxjs';
import type { ServerCommand } from '../../domain/api/commands.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { type Commands, withSent } from './commands.ts';

/** A command that she queued on this device, and how far it has got. */
export interface Errand extends Pick<OutboxRow, 'key' | 'command' | 'refusal'> {
  isSent: boolean;
}

/** Oldest first. One that is sent stays, since its record arrives a moment later. */
export function watchErrands(commands: Commands, ...types: ServerCommand['type'][]): Observable<Errand[]> {
  const none: OutboxRow[] = [];
  return commands.watchQueued(...types).pipe(
    scan(({ all }, queued) => ({ all: withSent(all, queued), queued }), { all: none, queued: none }),
    map(({ all, queued }) => all.map((row) => ({ ...row, isSent: !queued.includes(row) }))),
  );
}
