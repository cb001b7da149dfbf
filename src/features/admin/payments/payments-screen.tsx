import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../../ui/button.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { useAddress } from '../../../workbench/admin/use-address.ts';
import { PaymentList } from './payment-list.tsx';
import { WebhookList } from './webhook-list.tsx';

export function PaymentsScreen(): ReactElement {
  const showsWebhooks = useAddress().params.view === 'webhooks';
  return (
    <>
      <PageHeading
        title={showsWebhooks ? 'Failed webhooks' : 'Payments'}
        actions={
          <Link
            to="/admin/payments"
            search={{ view: showsWebhooks ? undefined : 'webhooks' }}
            activeOptions={{ exact: true }}
            className={buttonClass('link')}
          >
            {showsWebhooks ? 'Back to payments' : 'Failed webhooks'}
          </Link>
        }
      />
      {showsWebhooks ? <WebhookList /> : <PaymentList />}
    </>
  );
}
