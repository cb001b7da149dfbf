import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { BRAND_NAME, Wordmark } from '../../ui/brand.tsx';
import { useSiteLinks } from './site-links.ts';

const WITHOUT_FOOTER = /^\/auth\/?$/;
const WITH_MINI_FOOTER = /^\/(design|design-results|account|dashboard|shared|feedback)(\/|$)/;

const COPYRIGHT = `© ${new Date().getFullYear()} ${BRAND_NAME}`;

export function Footer({ pathname }: { pathname: string }): ReactElement | null {
  if (WITHOUT_FOOTER.test(pathname)) return null;
  return WITH_MINI_FOOTER.test(pathname) ? <MiniFooter /> : <FullFooter />;
}

function FooterLinks({ className }: { className: string }): ReactElement {
  return (
    <nav aria-label="Footer" className={className}>
      {useSiteLinks().map(({ label, ...target }) => (
        <Link
          key={label}
          {...target}
          className="flex min-h-11 items-center underline-offset-4 hover:underline"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

function MiniFooter(): ReactElement {
  return (
    <footer className="border-t border-rule pb-safe text-xs text-muted standalone:border-0">
      <div className="page flex flex-wrap items-center justify-between gap-x-4 standalone:hidden">
        <p>{COPYRIGHT}</p>
        <FooterLinks className="flex gap-4 md:gap-8" />
      </div>
    </footer>
  );
}

function FullFooter(): ReactElement {
  return (
    <footer className="on-dark bg-night pb-safe">
      <div className="page flex flex-col justify-between gap-6 py-12 md:flex-row md:py-16">
        <div>
          <Wordmark />
          <p className="mt-1 font-display text-xl text-gilt italic">See the gown before it is made.</p>
        </div>
        <FooterLinks className="flex flex-col text-sm md:flex-row md:items-start md:gap-10" />
      </div>
      <p className="page pb-8 text-xs text-paper/70">{COPYRIGHT}</p>
    </footer>
  );
}
