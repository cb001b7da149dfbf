import { startScratchServer } from '../../scripts/lib/scratch-server.ts';

/** Playwright's global set-up. Set TOILE_URL and TOILE_DATA_DIR to test a server that is already running. */
export default async function serveApp() {
  if (process.env.TOILE_URL) return undefined;
  const server = await startScratchServer();
  process.env.TOILE_URL = server.url;
  process.env.TOILE_DATA_DIR = server.dataDir;
  return server.stop;
}
