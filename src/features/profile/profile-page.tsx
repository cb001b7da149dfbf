import { Link } from '@tanstack/react-router';
import { type ReactElement, useCallback } from 'react';
import type { Profile } from '../../domain/api/profiles.ts';
import { requestProfile } from '../../local/api/profiles-api.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { useAnswer } from '../../workbench/use-answer.ts';

export function ProfilePage({ userId }: { userId: string }): ReactElement {
  const { answer, askAgain } = useAnswer(useCallback(() => requestProfile(userId), [userId]));
  if (answer === 'loading') return <PageLoading />;
  if (answer === 'refused') {
    return (
      <MessagePage eyebrow="Not found" title="There is no profile here" actions={<DesignLink />}>
        The address may be mistyped, or its owner may keep their gowns private.
      </MessagePage>
    );
  }
  if (answer === 'unreachable') {
    return (
      <MessagePage
        title="We couldn't open this profile"
        actions={<Button onClick={askAgain}>Try again</Button>}
      >
        A profile needs a connection. Please check yours.
      </MessagePage>
    );
  }
  return <Collection {...answer.value} />;
}

function Collection({ name, gowns }: Profile): ReactElement {
  const heading = name ? `Gowns by ${name}` : 'A collection of gowns';
  usePageTitle(heading);
  if (gowns.length === 0) {
    return (
      <MessagePage eyebrow="Profile" title={heading} actions={<DesignLink />}>
        No gown is on show here yet.
      </MessagePage>
    );
  }
  return (
    <div className="page pb-20">
      <PageHeading eyebrow="Profile" title={heading} actions={<DesignLink />} />
      <ul className="grid grid-cols-2 gap-x-4 gap-y-10 md:gap-x-8 lg:grid-cols-3">
        {gowns.map(({ linkId, title, caption, front }) => (
          <li key={linkId}>
            <Link to="/shared/$id" params={{ id: linkId }} className="group block">
              <img src={front} alt="" loading="lazy" className="aspect-2/3 w-full bg-linen object-contain" />
              <h2 className="headline mt-4 text-2xl group-hover:text-accent">{title}</h2>
              <p className="mt-2 line-clamp-3 text-sm leading-relaxed wrap-anywhere text-muted">{caption}</p>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function DesignLink(): ReactElement {
  return (
    <Link to="/design" className={buttonClass('outline')}>
      Design your own gown
    </Link>
  );
}
