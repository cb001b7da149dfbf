import { HEARTBEAT_MS } from '../../../src/domain/api/sync.ts';
import { COLLECTIONS } from '../../../src/domain/documents/kinds.ts';
import type { ChangeFeed } from './change-feed.ts';

/**
 * Server-sent events that each name a collection to pull. It begins by naming them all, since a device cannot
 * know what it missed, and ends when the session does.
 */
export function changeStream(
  feed: ChangeFeed,
  accountId: string,
  isStillSignedIn: () => Promise<boolean>,
): ReadableStream<Uint8Array> {
  let release: (() => void) | undefined;
  return new ReadableStream({
    start(stream): void {
      const send = (text: string): void => stream.enqueue(Buffer.from(`${text}\n\n`));
      const changed = (collection: string): void => send(`data: ${collection}`);
      const closed = (): void => {
        if (!release) return;
        release();
        stream.close();
      };
      const checkSession = (): void =>
        void isStillSignedIn().then((signedIn) => signedIn || closed(), closed);
      const stopListening = feed.listen(accountId, { changed, checkSession, closed });
      const heartbeat = setInterval(() => {
        send(': still here');
        checkSession();
      }, HEARTBEAT_MS);
      release = (): void => {
        release = undefined;
        stopListening();
        clearInterval(heartbeat);
      };
      for (const collection of COLLECTIONS) changed(collection);
    },
    cancel: () => release?.(),
  });
}
