import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.ts';
import { ChangeFeed } from './modules/sync/change-feed.ts';
import { migrate } from './platform/database/migrate.ts';
import { openDatabase } from './platform/database/open-database.ts';
import { prepareDrain } from './platform/http/drain.ts';
import { createLogger } from './platform/logger.ts';
import { loadSecrets } from './platform/secrets.ts';
import type { Settings } from './platform/settings.ts';
import { StartupError } from './platform/startup-error.ts';

export interface RunningServer {
  /** Where it listens, which behind a proxy is not PUBLIC_URL. */
  url: string;
  /** Takes no new requests, lets those under way finish, then closes the database. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const logger = createLogger(settings);
  const database = openDatabase(settings.DATA_DIR);
  try {
    const applied = await migrate(database);
    if (applied.length > 0) logger.info({ applied }, 'Migrated the database');
    const feed = new ChangeFeed();
    const app = createApp({
      settings,
      secrets: await loadSecrets(settings.DATA_DIR),
      database,
      feed,
      logger,
    });
    const server = createServer(getRequestListener(app.fetch));
    const drain = prepareDrain(server, () => feed.close());
    return {
      url: await listen(server, settings),
      async stop(): Promise<void> {
        await drain();
        await database.destroy();
        logger.info('Stopped');
      },
    };
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<string> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const explanation =
      code === 'EADDRINUSE'
        ? `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${HOST}, port ${PORT} (${message}). Check HOST and PORT.`;
    throw new StartupError(explanation, { cause });
  }
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
