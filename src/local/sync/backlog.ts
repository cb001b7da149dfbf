import { liveQuery } from 'dexie';
import { combineLatest, from, map, type Observable } from 'rxjs';
import { COLLECTIONS } from '../../domain/documents/kinds.ts';
import type { DeviceDatabase } from '../device/device-database.ts';
import type { DocumentDatabase } from './rx-database.ts';

export interface Backlog {
  /** Documents and commands that the server does not have yet, refused ones included. */
  waiting: number;
  /** The server's reason for each thing it has refused. */
  refusals: string[];
}

export function watchBacklog(device: DeviceDatabase, documents: DocumentDatabase): Observable<Backlog> {
  const rows = COLLECTIONS.map((name) => documents[name].find({ selector: { sync: 'waiting' } }).$);
  const queues = liveQuery(() => Promise.all([device.outbox.toArray(), device.refusedDocuments.toArray()]));
  return combineLatest([combineLatest(rows), from(queues)]).pipe(
    map(([unsent, [commands, refused]]) => ({
      waiting: new Set([...unsent.flat(), ...refused].map(({ id }) => id)).size + commands.length,
      refusals: [...refused, ...commands.flatMap(({ refusal }) => refusal ?? [])].map(
        ({ message }) => message,
      ),
    })),
  );
}
