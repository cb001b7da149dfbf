import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 10_000;

/**
 * Gives the function that closes the server once its requests have finished. `server.close()` alone would also
 * wait for the spare connections that browsers open and never use.
 */
export function prepareDrain(server: Server, endStreams: () => void): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  server.prependListener('request', (_request, response) => {
    if (!server.listening) response.setHeader('Connection', 'close');
    underWay.add(response.once('close', () => underWay.delete(response)));
  });

  return async () => {
    const closed = once(server.close(), 'close');
    const deadline = performance.now() + GRACE_MS;
    while (underWay.size > 0 && performance.now() < deadline) {
      // Each time round, since a request under way may yet become a stream.
      endStreams();
      await sleep(20);
    }
    server.closeAllConnections();
    await closed;
  };
}
