import { faultIn } from '../../domain/sync/check-document.ts';
import { hashOf } from '../hash.ts';
import { StorageError } from '../storage-error.ts';
import { type Entry, entrySchema, fromBase64, type Header, headerSchema, WORK_FILE } from './work-file.ts';

const HEADER_BYTES = 1024;
/** Room for the largest picture in Base64. */
const MAX_LINE_LENGTH = 40 * 1024 * 1024;

/** Reads the whole file and writes nothing, so that a faulty one changes nothing. */
export async function checkWorkFile(file: Blob): Promise<Header> {
  const header = await readHeader(file);
  let count = 0;
  for await (const entry of entriesOf(file)) {
    if (entry.entry === 'end') {
      if (entry.entries === count) return header;
      break;
    }
    count += 1;
    if (entry.entry === 'picture' && !(await isIntact(entry))) throw invalid('A picture in it is damaged.');
  }
  throw invalid('Part of it is missing. It may not have finished downloading or copying.');
}

export async function* entriesOf(file: Blob): AsyncGenerator<Entry> {
  let number = 0;
  for await (const line of linesOf(file)) {
    number += 1;
    if (number === 1 || line.trim() === '') continue;
    const { data } = entrySchema.safeParse(parseJson(line));
    if (!data) throw invalid(`It is damaged or cut short at line ${number}.`);
    yield data;
  }
}

/** Whether this version can store the entry. One it cannot is left out, and does not hold up the rest. */
export function isUsable({ document, collection }: Extract<Entry, { entry: 'document' }>): boolean {
  return !document.deleted && !faultIn(document, collection);
}

async function readHeader(file: Blob): Promise<Header> {
  if (file.size === 0) throw invalid('It is empty.');
  const start = await file.slice(0, HEADER_BYTES).text().catch(unreadable);
  const { data } = headerSchema.safeParse(parseJson(start.split('\n')[0] ?? ''));
  if (!data) throw invalid(`It isn't an export of your work. Look for one named ${WORK_FILE.format}-….`);
  if (data.version > WORK_FILE.version) {
    throw invalid('It was made by a newer version of the app. Update the app, then try again.');
  }
  return data;
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const { value, done } = await reader.read().catch(unreadable);
    if (done) break;
    const [first = '', ...rest] = value.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MAX_LINE_LENGTH) throw invalid('It holds an entry larger than any we write.');
    yield* lines;
  }
  yield unfinished;
}

async function isIntact({ base64, checksum }: { base64: string; checksum: string }): Promise<boolean> {
  try {
    return (await hashOf(fromBase64(base64))) === checksum;
  } catch {
    return false;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function unreadable(): never {
  throw invalid('It could not be read. It may have been moved or changed since you chose it.');
}

function invalid(detail: string): StorageError {
  return new StorageError('file-invalid', { detail });
}
