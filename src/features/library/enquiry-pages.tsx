import { Link, type LinkProps } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';

// Orders, quotes and support have no screens of their own. These pages say where to turn.

function Actions({ label, to }: { label: string; to: LinkProps['to'] }): ReactElement {
  return (
    <>
      <Link to="/contact" className={buttonClass('solid')}>
        Contact Us
      </Link>
      <Link to={to} className={buttonClass('outline')}>
        {label}
      </Link>
    </>
  );
}

export function OrdersPage(): ReactElement {
  return (
    <MessagePage title="My Orders" actions={<Actions label="My Designs" to="/dashboard/designs" />}>
      Orders aren't placed or tracked in the studio. To have a gown made, or to ask after one, write to us.
    </MessagePage>
  );
}

export function QuotePage(): ReactElement {
  return (
    <MessagePage title="Ask for a Quote" actions={<Actions label="My Designs" to="/dashboard/designs" />}>
      On a paid plan, open your design and choose Get Quote. We reply by email.
    </MessagePage>
  );
}

export function SupportPage(): ReactElement {
  return (
    <MessagePage title="Support" actions={<Actions label="Read the FAQ" to="/faq" />}>
      If a picture looks wrong, report it from the design itself. For anything else, write to us.
    </MessagePage>
  );
}
