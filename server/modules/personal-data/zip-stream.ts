import { Readable } from 'node:stream';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { ExportedFile } from './export-files.ts';

const TEXT = /\.(json|txt)$/;

/** A ZIP that is made only as fast as it is read. A failure breaks the stream, so half never passes for whole. */
export function zipStream(files: AsyncIterable<ExportedFile>): ReadableStream<Uint8Array> {
  return Readable.toWeb(Readable.from(zipChunks(files), { objectMode: false }), {
    strategy: { highWaterMark: 1 },
  }) as ReadableStream<Uint8Array>;
}

async function* zipChunks(files: AsyncIterable<ExportedFile>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const { name, bytes } of files) {
    const entry = TEXT.test(name) ? new ZipDeflate(name) : new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
