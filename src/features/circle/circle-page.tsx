import { Link as RouteLink } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { toast } from 'sonner';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useLinks } from '../../local/hooks/use-links.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { useSyncStatus } from '../../local/hooks/use-sync-status.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { AskDialog } from './ask-dialog.tsx';
import { CircleCard, ShareCard } from './link-cards.tsx';
import { ShareAnalytics } from './share-analytics.tsx';
import { Standings } from './standings.tsx';
import { tally } from './tally.ts';

export function CirclePage(): ReactElement {
  usePageTitle('Trusted circle');
  const store = useStore();
  const designs = useDesigns();
  const links = useLinks();
  const status = useSyncStatus();
  const online = useOnline();
  const [isAsking, setAsking] = useState(false);
  const isFetching = status?.state === 'syncing' && !status.caughtUp;
  if (!store || !designs || !links || !status || isFetching) return <PageLoading />;

  const circle = links.filter(({ purpose }) => purpose === 'circle');
  const shares = links.filter(({ purpose }) => purpose === 'share');
  const voted = circle.filter(({ votes }) => votes.length > 0);
  const overall = tally(voted).sort((one, other) => other.voters.length - one.voters.length);

  function announce(): void {
    setAsking(false);
    toast.success('Your link is made', { description: 'Copy it, or send it to your circle.' });
  }

  return (
    <>
      <PageHeading
        title="Trusted circle"
        lead="Send a few designs to the people whose opinion you trust. They vote and comment, and only you see what they say."
        actions={
          designs.length > 0 ? (
            <Button onClick={() => setAsking(true)}>Ask your circle</Button>
          ) : (
            <RouteLink to="/design" className={buttonClass('solid')}>
              Design a gown first
            </RouteLink>
          )
        }
      />
      {!online && circle.length > 0 && (
        <p className="mb-6 text-sm text-muted">
          New votes and comments will arrive once you are back online.
        </p>
      )}
      {circle.length === 0 && <NoOneAsked />}
      {voted.length > 1 && (
        <Section title="All votes together">
          <Standings standings={overall} designs={designs} />
        </Section>
      )}
      {circle.map((link) => (
        <CircleCard key={link.linkId} store={store} link={link} designs={designs} />
      ))}
      {shares.length > 0 && (
        <Section title="Your share links">
          <ul className="grid grid-cols-1 gap-x-14 gap-y-8 md:grid-cols-2">
            {shares.map((link) => (
              <ShareCard key={link.linkId} store={store} link={link} designs={designs} />
            ))}
          </ul>
        </Section>
      )}
      {links.length > 0 && (
        <Section title="Share analytics">
          <ShareAnalytics links={links} designs={designs} />
        </Section>
      )}
      {isAsking && (
        <AskDialog store={store} designs={designs} onMade={announce} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="border-t border-rule py-8">
      <h2 id={id} className="headline mb-6 text-3xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

function NoOneAsked(): ReactElement {
  return (
    <div className="flex flex-col items-center border-t border-rule py-14 text-center">
      <GownSketch className="h-36 text-accent" />
      <h2 className="headline mt-6 text-3xl">You haven't asked anyone yet</h2>
      <p className="mt-3 max-w-sm text-sm leading-relaxed text-pretty text-muted">
        Choose your designs and send one link. The gowns can be shown on a dress form, so your photo stays
        private.
      </p>
    </div>
  );
}
