import { picturesNamedIn } from '../../domain/documents/without-photo.ts';
import type { Connections } from '../sync/rx-database.ts';

const KINDS = ['quote', 'order'];
const COMMANDS = ['ask-for-quote', 'open-claim'];

/** What her quotes and orders show, those still queued too. She must be able to see these offline. */
export async function orderedPictures({ documents, device }: Connections): Promise<Set<string>> {
  const records = (await documents.records.find().exec()).map((row) => row.toJSON().document);
  const queued = await device.outbox.filter(({ command }) => COMMANDS.includes(command.type)).toArray();
  return picturesNamedIn([records.filter(({ kind }) => KINDS.includes(kind)), queued]);
}
