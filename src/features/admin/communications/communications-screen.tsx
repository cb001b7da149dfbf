import type { ReactElement } from 'react';
import { mailSetUpSchema } from '../../../domain/api/admin-mail.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { useAddress } from '../../../workbench/admin/use-address.ts';
import { Segmented } from '../../../workbench/segmented.tsx';
import { CampaignList } from './campaign-list.tsx';
import { Composer } from './composer.tsx';
import { DeliveryList } from './delivery-list.tsx';
import { TemplateList } from './template-list.tsx';

const VIEWS = [
  { value: 'write', label: 'Write' },
  { value: 'messages', label: 'Messages' },
  { value: 'templates', label: 'Templates' },
  { value: 'delivery', label: 'Delivery' },
];

export function CommunicationsScreen(): ReactElement {
  const { params, push } = useAddress();
  const setUp = useStaffQuery('/mail', mailSetUpSchema);
  const view = VIEWS.find(({ value }) => value === params.view)?.value ?? 'write';
  // One view's search and page mean nothing in another.
  const blank = Object.fromEntries(Object.keys(params).map((name) => [name, undefined]));
  const show = (next: string): void => push({ ...blank, view: next });
  return (
    <>
      <PageHeading title="Communications" />
      <Segmented label="View" options={VIEWS} value={view} onChange={show} className="mb-8 max-w-md" />
      {setUp.data?.canMail === false && (
        <Notice tone="note" title="No mail server is set" className="mb-8 max-w-2xl">
          A message reaches accounts as a notice on their dashboard, and cannot reach the waitlist. Templates
          take effect once SMTP_URL is set.
        </Notice>
      )}
      {/* It stays mounted, so that a look at another view loses nothing that was typed. */}
      <div hidden={view !== 'write'}>
        {setUp.data ? (
          <Composer {...setUp.data} onSent={() => show('messages')} />
        ) : (
          <Loaded query={setUp}>{() => null}</Loaded>
        )}
      </div>
      {view === 'messages' && <CampaignList />}
      {view === 'templates' && <TemplateList />}
      {view === 'delivery' && <DeliveryList />}
    </>
  );
}
