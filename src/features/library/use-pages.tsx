import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/button.tsx';

/** Whole rows, whether two, three or four across. */
const PAGE_SIZE = 24;

/** A long list, a page at a time, so that only pictures near the screen are fetched. `more` goes at its foot. */
export function usePages<T>(items: readonly T[], startAt = 0): { shown: T[]; more: ReactElement | null } {
  const [limit, setLimit] = useState(PAGE_SIZE * (Math.floor(Math.max(0, startAt) / PAGE_SIZE) + 1));
  const more = items.length > limit ? <ShowMore limit={limit} onLimit={setLimit} /> : null;
  return { shown: items.slice(0, limit), more };
}

function ShowMore({ limit, onLimit }: { limit: number; onLimit: (limit: number) => void }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && onLimit(limit + PAGE_SIZE),
      { rootMargin: '600px' },
    );
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, [limit, onLimit]);

  return (
    <div className="mt-10 text-center [overflow-anchor:none]">
      <Button ref={button} look="outline" onClick={() => onLimit(limit + PAGE_SIZE)}>
        Show more
      </Button>
    </div>
  );
}
