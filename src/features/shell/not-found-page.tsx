import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';

export function NotFoundPage(): ReactElement {
  return (
    <MessagePage
      eyebrow="404"
      title="Page not found"
      actions={
        <>
          <Link to="/design" className={buttonClass('solid')}>
            Start Designing
          </Link>
          <Link to="/" className={buttonClass('outline')}>
            Go home
          </Link>
        </>
      }
    >
      There is nothing at this address. It may have been mistyped, or the page may have moved.
    </MessagePage>
  );
}
