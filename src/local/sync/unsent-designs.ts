import { readRow } from './change-row.ts';
import type { Connections } from './rx-database.ts';

/** Whether the server is still to be sent any of these documents. One that it has refused is not coming. */
export async function isAnyOnItsWay({ device, documents }: Connections, ids: string[]): Promise<boolean> {
  for (const id of ids) {
    const row = (await readRow(documents.designs, id)) ?? (await readRow(documents.library, id));
    if (row?.sync === 'waiting' && !(await device.refusedDocuments.get(id))) return true;
  }
  return false;
}
