import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ShownGown } from '../../domain/api/links.ts';
import type { Detail } from '../../domain/gown/details.ts';
import { describeGown, gownTitle } from '../../language/describe-gown.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { DETAIL_LABELS, detailValue } from '../../workbench/differences.ts';
import { GownName } from './gown-name.tsx';
import { GownViews } from './gown-views.tsx';
import { guestMessage } from './guest-message.ts';
import { LinkGate } from './link-gate.tsx';
import { LinkPicture } from './link-picture.tsx';
import { takeIntoStudio } from './try-on.ts';

const LISTED: Detail[] = ['silhouette', 'neckline', 'skirtFabric', 'colour'];

export function SharedPage({ linkId }: { linkId: string }): ReactElement {
  return (
    <LinkGate key={linkId} linkId={linkId} purpose="share">
      {({ gowns: [shown], caption }) => shown && <SharedGown shown={shown} caption={caption} />}
    </LinkGate>
  );
}

function SharedGown({ shown, caption }: { shown: ShownGown; caption: string }): ReactElement {
  const { gown } = shown;
  const isPhone = useIsPhone();
  usePageTitle(gownTitle(gown));
  return (
    <article className="page grid flex-1 animate-rise grid-cols-1 content-start gap-x-14 gap-y-6 pt-5 pb-14 md:pt-10 lg:grid-cols-[minmax(0,2.4fr)_minmax(20rem,1fr)] lg:grid-rows-[auto_1fr]">
      <header className="lg:col-start-2 lg:pt-4">
        <p className="eyebrow text-accent">Shared with you</p>
        <h1 tabIndex={-1} className="headline mt-3 text-4xl md:text-5xl">
          <GownName gown={gown} />
        </h1>
      </header>
      <div className="lg:col-start-1 lg:row-span-2 lg:row-start-1">
        {isPhone ? (
          <GownViews shown={shown} />
        ) : (
          <div className="flex justify-center gap-4 *:w-1/2">
            <LinkPicture shown={shown} view="front" />
            {shown.back && <LinkPicture shown={shown} view="back" />}
          </div>
        )}
      </div>
      <div className="space-y-6 lg:col-start-2">
        {caption && (
          <blockquote
            dir="auto"
            className="border-s border-gilt ps-5 font-display text-2xl leading-snug wrap-anywhere whitespace-pre-line italic"
          >
            {caption}
          </blockquote>
        )}
        <TryOn shown={shown} />
        <p className="text-sm leading-relaxed text-pretty text-muted">{describeGown(gown)}</p>
        <dl className="border-t border-rule text-sm">
          {LISTED.map((detail) => (
            <div key={detail} className="flex items-baseline justify-between gap-6 border-b border-rule py-3">
              <dt className="eyebrow text-muted">{DETAIL_LABELS[detail]}</dt>
              <dd>{detailValue(gown, detail)}</dd>
            </div>
          ))}
        </dl>
        <Link to="/design" className={buttonClass('link')}>
          Or design a gown of your own
        </Link>
      </div>
    </article>
  );
}

function TryOn({ shown }: { shown: ShownGown }): ReactElement {
  const navigate = useNavigate();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function tryOn(): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await takeIntoStudio(shown);
      await navigate({ to: '/design' });
    } catch (error) {
      setFailure(guestMessage(error));
      setBusy(false);
    }
  }

  return (
    <div>
      <Button busy={busy} onClick={tryOn} className="w-full">
        Try this on me <ArrowRight aria-hidden />
      </Button>
      <p className="mt-3 text-center text-xs text-muted">
        See this very gown on your own photo, or on a figure.
      </p>
      {failure && (
        <Notice tone="problem" className="mt-3">
          {failure}
        </Notice>
      )}
    </div>
  );
}
