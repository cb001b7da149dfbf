import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const COMPRESSIBLE = /\.(html|css|js|json|webmanifest|svg|txt|wasm|tflite|data)$/;
const LARGE_BYTES = 1024 * 1024;

/** Writes a .br and a .gz beside each file that gains by it, so the server never compresses one itself. */
export async function precompress(files: readonly string[]): Promise<void> {
  const waiting = files.filter((file) => COMPRESSIBLE.test(file) && !existsSync(`${file}.br`));
  await Promise.all(waiting.map(compress));
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  // The best setting takes minutes over the models and gains them little.
  const quality = bytes.length > LARGE_BYTES ? 5 : 10;
  const [brotli, gzipped] = await Promise.all([
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
    promisify(gzip)(bytes),
  ]);
  if (brotli.length < bytes.length) await writeFile(`${file}.br`, brotli);
  if (gzipped.length < bytes.length) await writeFile(`${file}.gz`, gzipped);
}
