import { Pause, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { useCurrency } from '../../workbench/currency/use-currency.ts';

const LINE =
  'shrink-0 px-8 max-md:min-w-screen max-md:motion-reduce:min-w-0 max-md:motion-reduce:shrink max-md:motion-reduce:px-3';

/** Still on a wide screen. On a phone it scrolls, unless she stops it or has asked for less motion. */
export function Announcement(): ReactElement {
  const { announcement, claims } = useSiteSettings();
  const discount = useCurrency().format(claims.promoUsd);
  const [isPaused, setPaused] = useState(false);
  const text = announcement.split('{discount}').join(discount).split('{code}').join(claims.promoCode);
  const Icon = isPaused ? Play : Pause;
  return (
    <div className="on-dark relative flex h-8 items-center overflow-hidden bg-ink text-center text-[0.6875rem] leading-tight tracking-[0.08em]">
      <div
        // New words take the place of the old, rather than slide from where those began.
        key={text}
        style={isPaused ? { animationPlayState: 'paused' } : undefined}
        className="mx-auto flex max-md:motion-safe:shrink-0 max-md:motion-safe:animate-marquee"
      >
        <p className={LINE}>{text}</p>
        <p aria-hidden className={`${LINE} motion-reduce:hidden md:hidden`}>
          {text}
        </p>
      </div>
      <button
        type="button"
        aria-label="Pause the announcement"
        aria-pressed={isPaused}
        onClick={() => setPaused(!isPaused)}
        className="absolute inset-y-0 right-0 grid w-11 place-items-center bg-ink -outline-offset-2 motion-reduce:hidden md:hidden"
      >
        <Icon aria-hidden strokeWidth={1.4} className="size-3" />
      </button>
    </div>
  );
}
