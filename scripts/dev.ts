import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createServer } from 'vite';
import { readSettings } from '../server/platform/settings.ts';
import { ROOT } from './lib/paths.ts';

// Vite serves the page on PORT, and passes /api to a server on the next port that restarts when its code changes.
const { HOST, PORT } = readSettings(process.env);
const apiPort = String(PORT + 1);

const vite = await createServer({
  root: ROOT,
  server: {
    host: HOST,
    port: PORT,
    strictPort: true,
    proxy: { '^/(api/|unlock)': { target: `http://127.0.0.1:${apiPort}`, changeOrigin: false } },
  },
});
await vite.listen();

const api = spawn(
  process.execPath,
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'server/cli.ts', 'serve'],
  {
    cwd: ROOT,
    env: {
      LOG_LEVEL: 'warn',
      ...process.env,
      HOST: '127.0.0.1',
      PORT: apiPort,
      APP_DIR: join(ROOT, 'public'),
    },
    // Its own address is not the one to open.
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
process.once('exit', () => api.kill());
process.once('SIGINT', () => process.exit());
vite.printUrls();
