import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const { resolve } = createRequire(import.meta.url);

const GLUE_PREFIX = 'virtual:litert-glue/';
const FACE_MODEL = 'virtual:face-landmark-model';

/** Where face_landmark.tflite lies in the pinned package's bundle of four files. */
const FACE_MODEL_BYTES = { start: 2_495_952, end: 3_737_848 };

function unpackFaceModel(cacheDir: string): string {
  const bundle = readFileSync(resolve('@mediapipe/face_mesh/face_mesh_solution_packed_assets.data'));
  const file = join(cacheDir, 'models', 'face_landmark.tflite');
  mkdirSync(dirname(file), { recursive: true });
  // Another build may be reading it, so it must never be seen half written.
  writeFileSync(`${file}.${process.pid}`, bundle.subarray(FACE_MODEL_BYTES.start, FACE_MODEL_BYTES.end));
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

/**
 * LiteRT ships its WebAssembly glue as a classic script, which a module worker could only run through eval.
 * This offers it as a module instead, and the face model as a file of its own.
 */
export function litertLoader(): Plugin {
  let cacheDir = '';
  return {
    name: 'toile:litert-loader',
    configResolved(config): void {
      cacheDir = config.cacheDir;
    },
    resolveId(id): string | null {
      if (id.startsWith(GLUE_PREFIX)) return `\0${id}`;
      return id === FACE_MODEL ? `${unpackFaceModel(cacheDir)}?url` : null;
    },
    load(id): string | null {
      if (!id.startsWith(`\0${GLUE_PREFIX}`)) return null;
      const script = readFileSync(
        resolve(`@litertjs/core/wasm/${id.slice(GLUE_PREFIX.length + 1)}.js`),
        'utf8',
      );
      const factory = script.slice(0, script.lastIndexOf('// Export using a UMD style export'));
      // Its Node branch never runs in a browser, but a bundler would try to follow it.
      return `${factory.replace(/require\("node:\w+"\)/g, 'undefined')}\nexport default ModuleFactory;`;
    },
  };
}
