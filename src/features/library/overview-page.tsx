import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { VIEWS } from '../../domain/picture.ts';
import { describeGown } from '../../language/describe-gown.ts';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { day } from '../../ui/format.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { PlanUsage } from '../../workbench/allowance/plan-usage.tsx';
import { DesignPicture } from '../../workbench/design-picture.tsx';
import { designTitle } from '../../workbench/design-title.ts';
import { DesignGrid } from './design-grid.tsx';
import { NoDesigns } from './empty-rail.tsx';
import { NewDesignLink } from './new-design-link.tsx';

const EARLIER_SHOWN = 4;

export function OverviewPage({ notices }: { notices: ReactNode }): ReactElement {
  usePageTitle('Dashboard');
  const { account } = useSession();
  const store = useStore();
  const designs = useDesigns(1 + EARLIER_SHOWN);
  if (!store || !designs) return <PageLoading />;

  const [latest, ...earlier] = designs;
  return (
    <>
      <PageHeading eyebrow={account?.name} title="Your Lookbook" actions={<NewDesignLink />} />
      {notices}
      <div className="flex flex-col gap-14 md:gap-20">
        {latest ? <Latest design={latest} /> : <NoDesigns />}
        {earlier.length > 0 && (
          <section aria-labelledby="earlier">
            <div className="mb-6 flex items-center justify-between border-t border-rule pt-6">
              <h2 id="earlier" className="headline text-3xl md:text-4xl">
                Earlier designs
              </h2>
              <Link to="/dashboard/designs" className={buttonClass('link')}>
                See them all
              </Link>
            </div>
            <DesignGrid store={store} designs={earlier} />
          </section>
        )}
        <PlanUsage />
      </div>
    </>
  );
}

function Latest({ design }: { design: Design }): ReactElement {
  return (
    <section aria-labelledby="latest" className="grid items-center gap-x-16 gap-y-6 lg:grid-cols-[3fr_2fr]">
      <div className="grid grid-cols-2 gap-2 md:gap-4">
        {VIEWS.map((view) => (
          <DesignPicture
            key={view}
            design={design}
            view={view}
            alt={`The ${view} of your latest design`}
            large
          />
        ))}
      </div>
      <div className="min-w-0">
        <p className="eyebrow text-accent">Your latest · {day.format(design.createdAt)}</p>
        <h2 id="latest" className="headline mt-3 text-4xl wrap-anywhere italic md:text-5xl">
          {designTitle(design)}
        </h2>
        <p className="mt-4 max-w-md leading-relaxed text-pretty text-muted">
          {describeGown(currentVersion(design).gown)}
        </p>
        <Link to="/design-results" search={{ design: design.id }} className={buttonClass('solid', 'mt-7')}>
          Continue with this gown
        </Link>
      </div>
    </section>
  );
}
