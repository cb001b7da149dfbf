import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../lib/paths.ts';

const PACKAGE = join(ROOT, 'node_modules/@imgly/background-removal-data');
/** The small model and the one runtime that a page without shared memory asks for: 55 MB of the package's 212. */
const SERVED = ['/models/small', '/onnxruntime-web/ort-wasm-simd.wasm'];

type Resources = Record<string, { chunks: { hash: string }[] }>;

const read = (file: string): Buffer => readFileSync(join(PACKAGE, file));

/** Each file's bytes by its name. The chunks have no extension, so they are neither compressed nor precached. */
function servedFiles(): Map<string, () => Buffer> {
  const all: Resources = JSON.parse(read('dist/resources.json').toString());
  const served = Object.entries(all).filter(([key]) => SERVED.includes(key));
  const files = new Map([
    ['resources.json', (): Buffer => Buffer.from(JSON.stringify(Object.fromEntries(served)))],
  ]);
  for (const { hash } of served.flatMap(([, { chunks }]) => chunks))
    files.set(hash, () => read(`dist/${hash}`));
  return files;
}

/** Serves the background-removal model from our own origin, and tells its worker where. */
export function cutoutModel(): Plugin {
  const folder = `assets/cutout-${JSON.parse(read('package.json').toString()).version}/`;
  const files = servedFiles();
  return {
    name: 'toile:cutout-model',
    config: () => ({
      define: { CUTOUT_MODEL_FOLDER: JSON.stringify(`/${folder}`) },
      // The library's runtime has an eval that only Node would reach, and every build would warn of it.
      worker: { rolldownOptions: { checks: { eval: false } } },
    }),
    configureServer(server): void {
      server.middlewares.use(`/${folder}`, (request, response, next) => {
        const bytes = files.get(request.url?.slice(1) ?? '');
        if (bytes) response.end(bytes());
        else next();
      });
    },
    generateBundle(): void {
      for (const [name, bytes] of files)
        this.emitFile({ type: 'asset', fileName: folder + name, source: bytes() });
    },
  };
}
