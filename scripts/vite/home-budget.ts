import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export const HOME_BUDGET_BYTES = 150_000;

/** What runs on / by itself, besides the entry and one of its two faces. */
const AT_START = /\/node_modules\/workbox-window\//;
const FACES = { home: /\/src\/routes\/-home\.tsx$/, landing: /\/src\/routes\/-landing\.tsx$/ };
const BARRED = /\/src\/engine\/|\/node_modules\/(rxdb|dexie|three|@litertjs|@mediapipe|@imgly)\/|\.tflite/;

type Chunk = Rolldown.OutputChunk;

/** Fails the build if opening /, live or before launch, would run too much script, or any of the studio. */
export function homeBudget(): Plugin {
  return {
    name: 'toile:home-budget',
    apply: 'build',
    writeBundle(_, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const [face, module] of Object.entries(FACES)) {
        const starts = chunks.filter(
          ({ isEntry, moduleIds }) => isEntry || moduleIds.some((id) => module.test(id) || AT_START.test(id)),
        );
        const run = withImports(starts, chunks);
        const barred = run.flatMap(({ moduleIds }) => moduleIds).find((id) => BARRED.test(id));
        if (barred)
          this.error(`The ${face} page imports ${barred}. Load it when it is needed, with import().`);
        if (!this.environment.config.build.minify) continue;
        const sizes = run.map(({ fileName, code }) => ({ fileName, bytes: gzipSync(code).length }));
        const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
        const summary = `The ${face} page runs ${total} of its ${HOME_BUDGET_BYTES} bytes of gzipped script.`;
        if (total <= HOME_BUDGET_BYTES) this.info(summary);
        else this.error([summary, ...sizes.map(({ fileName, bytes }) => `${bytes} ${fileName}`)].join('\n'));
      }
    },
  };
}

function withImports(starts: Chunk[], all: Chunk[]): Chunk[] {
  const reached = new Set(starts);
  for (const { imports } of reached) {
    for (const chunk of all) if (imports.includes(chunk.fileName)) reached.add(chunk);
  }
  return [...reached];
}
