import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';

export function ThankYouPage(): ReactElement {
  return (
    <MessagePage
      title="Thank You"
      actions={
        <>
          <Link to="/gallery" className={buttonClass('solid')}>
            Browse the gallery
          </Link>
          <Link to="/blog" className={buttonClass('outline')}>
            Read our guides
          </Link>
        </>
      }
    >
      Thank you for writing to us. We reply by email, to the address you gave.
    </MessagePage>
  );
}
