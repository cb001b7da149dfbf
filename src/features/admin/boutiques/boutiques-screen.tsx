import type { ReactElement } from 'react';
import { shopRowSchema } from '../../../domain/api/admin-boutiques.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { SHOP_STATUS_LABELS, ShopBadge } from './shop-badge.tsx';
import { ShopPanel } from './shop-panel.tsx';

const FILTERS = [{ name: 'status', label: 'Status', choices: { all: 'All', ...SHOP_STATUS_LABELS } }];

export function BoutiquesScreen(): ReactElement {
  const list = useList('/boutiques', shopRowSchema, FILTERS);
  return (
    <>
      <PageHeading title="Boutiques" />
      <ListView
        list={list}
        caption="Boutiques and applications, newest first"
        searchLabel="Search by shop, place or email"
        empty="None here. Shops apply on the Collaborate page."
        panel={(row, close) => <ShopPanel key={row.id} row={row} onClose={close} />}
        columns={[
          {
            heading: 'Shop',
            cell: ({ name, whereabouts }) => <TwoLines main={name} beneath={whereabouts} />,
          },
          { heading: 'Account', cell: ({ owner, email }) => <TwoLines main={owner} beneath={email} /> },
          { heading: 'Status', cell: ({ status }) => <ShopBadge status={status} /> },
          { heading: 'Applied', cell: ({ createdAt }) => <When at={createdAt} /> },
        ]}
      />
    </>
  );
}
