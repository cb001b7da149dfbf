const BASE_MS = 30_000;
const BACK_OFF = 1.5;
const LONGEST_MS = 300_000;
/** An answer this young is used without asking again; one older than KEPT_MS is not shown at all. */
const FRESH_MS = 60_000;
const KEPT_MS = 300_000;

type Watch = (onCount: (total: number) => void) => () => void;

/** Polls while it is watched, and ever less often while the total stands still or can't be had. */
export function countWatcher(ask: () => Promise<number>): Watch {
  let last: { total: number; at: number } | undefined;

  return (onCount) => {
    let intervalMs = BASE_MS;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWatched = true;

    async function poll(): Promise<void> {
      const total = await ask().catch(() => undefined);
      if (!isWatched) return;
      const hasGrown = total !== undefined && (!last || total > last.total);
      intervalMs = hasGrown ? BASE_MS : Math.min(intervalMs * BACK_OFF, LONGEST_MS);
      if (total !== undefined) {
        last = { total, at: Date.now() };
        onCount(total);
      }
      timer = setTimeout(poll, intervalMs);
    }

    const ageMs = last ? Date.now() - last.at : Number.POSITIVE_INFINITY;
    if (ageMs >= KEPT_MS) last = undefined;
    if (last) onCount(last.total);
    if (ageMs < FRESH_MS) timer = setTimeout(poll, BASE_MS);
    else void poll();

    return () => {
      isWatched = false;
      clearTimeout(timer);
    };
  };
}
