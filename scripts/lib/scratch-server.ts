import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { buildIfStale } from './build-app.ts';
import { appDir, ROOT } from './paths.ts';
import { serverCommand } from './server-command.ts';

export interface ScratchServer {
  /** With no trailing slash. */
  url: string;
  dataDir: string;
  /** What it has printed so far. */
  printed(): string;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

/** Builds the app if it is stale, then serves it from a real server on a free port with an empty DATA_DIR. */
export async function startScratchServer(settings: Record<string, string> = {}): Promise<ScratchServer> {
  await buildIfStale();
  const dataDir = await mkdtemp(join(tmpdir(), 'toile-'));
  const scratch = { HOST: '127.0.0.1', PORT: '0', PUBLIC_URL: '', DATA_DIR: dataDir, APP_DIR: appDir() };
  const server = spawn(process.execPath, await serverCommand('serve'), {
    cwd: ROOT,
    env: { LOG_LEVEL: 'error', AUTH_ATTEMPTS_PER_MINUTE: '1000', ...process.env, ...scratch, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const endWithUs = (): void => void server.kill();
  process.once('exit', endWithUs);

  const stop = async (): Promise<void> => {
    process.off('exit', endWithUs);
    await end(server);
    await rm(dataDir, { recursive: true, force: true });
  };
  let output = '';
  server.stdout.on('data', (chunk) => {
    output += chunk;
  });
  const url = await printedAddress(server.stdout);
  server.stdout.resume();
  if (url) return { url, dataDir, printed: () => output, stop };
  await stop();
  throw new Error('The server ended before it printed its address.');
}

export async function printedAddress(output: Readable): Promise<string | undefined> {
  for await (const line of createInterface({ input: output })) {
    const address = /https?:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  return undefined;
}

async function end(server: ChildProcess): Promise<void> {
  if (server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}
