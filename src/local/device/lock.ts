const ROLL_CALL_MS = 1500;
/** Counted in calls, not time, so that a tab which has itself been asleep does not blame the holder. */
const MISSED_CALLS = 4;

/**
 * Runs `work` in one tab or service worker at a time. The lock is taken from a holder that stops answering, as
 * a frozen tab does, and `lost` then tells that holder to stop. A plain-HTTP address has no Web Locks. For
 * both reasons the work must also be safe to repeat.
 */
export async function withLock<T>(
  name: string,
  work: (lost: AbortSignal) => Promise<T>,
  giveUp?: AbortSignal,
): Promise<T> {
  const lost = new AbortController();
  const locks = globalThis.navigator?.locks;
  if (!locks) return work(lost.signal);

  const channel = new BroadcastChannel(`toile-lock/${name}`);
  const waiting = new AbortController();
  const stopWaiting = (): void => waiting.abort();
  let holding: Promise<T> | undefined;
  let missed = 0;

  channel.onmessage = ({ data }): void => {
    if (data === 'held') missed = 0;
    else if (holding && !lost.signal.aborted) channel.postMessage('held');
  };
  const rollCall = setInterval(() => {
    if (missed++ < MISSED_CALLS) channel.postMessage('who-holds');
    else stopWaiting();
  }, ROLL_CALL_MS);
  const hold = (): Promise<T> => {
    clearInterval(rollCall);
    channel.postMessage('held');
    holding = work(lost.signal);
    return holding;
  };

  giveUp?.addEventListener('abort', stopWaiting);
  try {
    giveUp?.throwIfAborted();
    return await locks.request(name, { signal: waiting.signal }, hold).catch((error: unknown) => {
      if (holding || !waiting.signal.aborted || giveUp?.aborted) throw error;
      return locks.request(name, { steal: true }, hold);
    });
  } catch (error) {
    if (!holding) throw error;
    // Either the work failed, or the lock was taken and the work is still winding down.
    lost.abort();
    return await holding;
  } finally {
    giveUp?.removeEventListener('abort', stopWaiting);
    clearInterval(rollCall);
    channel.close();
  }
}
