import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { SocialNetwork } from '../../domain/site-settings.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';

/** Line drawings on a 24-unit square, to sit with the site's other icons. */
const MARKS: Record<SocialNetwork, string> = {
  Instagram:
    'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5ZM12 8a4 4 0 1 0 .01 0M17 7h.1',
  Facebook: 'M12 2.5a9.5 9.5 0 1 0 .01 0M12 21.5V10.5a3 3 0 0 1 3-3h1M9 13h6.5',
  TikTok: 'M10 12a4.5 4.5 0 1 0 4 4.5V3c.4 3 2.5 5 5.5 5',
  LinkedIn: 'M3.5 3.5h17v17h-17ZM8 11v6M8 7.5v.1M12 17v-6m0 3c0-4 4.5-4 4.5-.5V17',
  X: 'M4 4h4l12 16h-4ZM19.5 4l-6.3 7M4.5 20l6.3-7',
  Pinterest: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9 21l3-11m-1.2 4.3c2.5 2.5 6-.3 6-3.5C16.8 5 7 5 7.3 12',
  YouTube: 'M6 5.5h12a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4v-5a4 4 0 0 1 4-4ZM10 9l5 3-5 3Z',
  Lemon8: 'M12 2.5a9.5 9.5 0 1 0 .01 0M12 7a2.2 2.2 0 1 0 .01 0M12 11.5a2.8 2.8 0 1 0 .01 0',
};

export function SocialLinks({ className }: { className?: string }): ReactElement {
  return (
    <ul className={clsx('flex flex-wrap', className)}>
      {useSiteSettings().socialLinks.map(({ name, url }) => (
        <li key={url}>
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            title={name}
            className="relative grid size-11 place-items-center transition-opacity hover:opacity-70"
          >
            <svg aria-hidden viewBox="0 0 24 24" className="size-5 fill-none stroke-current">
              <path d={MARKS[name]} strokeWidth={1.4} strokeLinecap="round" strokeLinejoin="round" />
            </svg>
            <span className="sr-only">{name}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
