import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { launchChromium } from './lib/chromium.ts';
import { type ScratchServer, startScratchServer } from './lib/scratch-server.ts';
import { readArguments, type TryOnRequest, USAGE, UsageError } from './try-on/arguments.ts';
import { type Outcome, writeOutcome } from './try-on/outcome.ts';
import { drawSheet } from './try-on/sheet.ts';
import { tryOnPhoto } from './try-on/try-on-photo.ts';

async function tryOnAll(
  browser: Browser,
  { url, dataDir }: ScratchServer,
  request: TryOnRequest,
): Promise<void> {
  const outcomes = new Map<string, Outcome>();
  for (const { path, name } of request.photos) {
    const outcome = await tryOnPhoto(browser, { ...request, url, dataDir, photo: path });
    const folder = join(request.outDir, name);
    await writeOutcome(folder, outcome);
    outcomes.set(name, outcome);
    console.log(outcome.kind === 'drawn' ? `${name}: ${folder}` : `${name}: refused. ${outcome.message}`);
    if (outcome.kind === 'drawn' && outcome.finish && 'message' in outcome.finish) {
      console.error(`${name}: no photoreal pictures. ${outcome.finish.message}`);
      process.exitCode = 1;
    }
  }
  const sheet = join(request.outDir, 'sheet.png');
  await writeFile(sheet, await drawSheet(browser, outcomes));
  console.log(`sheet: ${sheet}`);
}

async function main(): Promise<void> {
  // npm runs scripts from the project's root, and keeps the folder it was called from in INIT_CWD.
  const request = readArguments(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  if (request === 'help') return console.log(USAGE);

  await mkdir(request.outDir, { recursive: true });
  const browser = await launchChromium();
  try {
    const server = await startScratchServer();
    await tryOnAll(browser, server, request).finally(server.stop);
  } finally {
    await browser.close();
  }
}

try {
  await main();
} catch (error) {
  console.error(`try-on: ${error instanceof Error ? error.message : error}`);
  if (error instanceof UsageError) console.error(`\n${USAGE}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
