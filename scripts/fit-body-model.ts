// Fits the measurement estimate to ANSUR II's women, and reports on the fifth of them that it was not shown.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { report } from './body-model/report.ts';
import { fitModel, readSurvey } from './body-model/survey.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = 'src/domain/measurements/body-model.ts';

async function main(csvPath: string | undefined): Promise<void> {
  if (!csvPath) throw new Error("Give the path of ANSUR II's CSV of women.");
  const women = readSurvey(await readFile(csvPath, 'utf8'));
  const heldOut = women.filter((_, index) => index % 5 === 0);
  const fitted = women.filter((_, index) => index % 5 !== 0);
  const model = fitModel(fitted);

  const source = `// Written by scripts/fit-body-model.ts, from ${fitted.length} women of ANSUR II (US Army, 2012).
import type { BodyModel } from './estimate.ts';

export const BODY_MODEL: BodyModel = ${JSON.stringify(model)};
`;
  await writeFile(`${ROOT}${OUTPUT}`, source);
  execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', OUTPUT], {
    cwd: ROOT,
  });

  const heaviest = heldOut.toSorted((a, b) => b.weight - a.weight).slice(0, Math.ceil(heldOut.length / 10));
  console.log(`Fitted on ${fitted.length}. The ${heldOut.length} held out:\n\n${report(heldOut, model)}\n`);
  console.log(`The heaviest ${heaviest.length} of those:\n\n${report(heaviest, model)}`);
}

await main(process.argv[2]).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
