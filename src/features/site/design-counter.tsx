import { type ReactElement, useEffect, useRef, useState } from 'react';
import { counterCaption } from '../../content/home.ts';
import { requestDesignCount } from '../../local/api/counter-api.ts';
import { useInView } from '../../ui/use-in-view.ts';
import { countWatcher } from './watch-count.ts';

const COUNT_UP_MS = 1600;
const watchDesignCount = countWatcher(async () => (await requestDesignCount()).total);
const inFigures = new Intl.NumberFormat('en');

/** Climbs from 0, and later from wherever it has got to. */
function useCountUp(target: number): number {
  const [shown, setShown] = useState(0);
  const reached = useRef(0);
  useEffect(() => {
    const from = reached.current;
    if (target <= from) return;
    const started = performance.now();
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let frame = requestAnimationFrame(function climb() {
      const done = isStill ? 1 : Math.min((performance.now() - started) / COUNT_UP_MS, 1);
      reached.current = Math.round(from + (target - from) * (1 - (1 - done) ** 3));
      setShown(reached.current);
      if (done < 1) frame = requestAnimationFrame(climb);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return shown;
}

/** Its place stays empty until the server has given a number. */
export function DesignCounter(): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const isInView = useInView(place);
  const [total, setTotal] = useState<number>();
  useEffect(() => watchDesignCount(setTotal), []);
  const shown = useCountUp(isInView ? (total ?? 0) : 0);

  return (
    <div ref={place} className="mt-8 h-22 md:mt-14">
      {total !== undefined && (
        <p className="max-w-md animate-appear border-t border-paper/20 pt-5">
          <span aria-hidden className="headline block text-4xl text-gilt tabular-nums">
            {inFigures.format(shown)}
          </span>
          <span className="sr-only">{inFigures.format(total)}</span>{' '}
          <span className="mt-1 block text-sm text-paper/80">{counterCaption(total)}</span>
        </p>
      )}
    </div>
  );
}
