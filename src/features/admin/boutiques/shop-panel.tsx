import type { ReactElement } from 'react';
import { type ShopDetail, type ShopRow, shopDetailSchema } from '../../../domain/api/admin-boutiques.ts';
import { USES } from '../../../domain/documents/usage.ts';
import { PLANS, UNLIMITED } from '../../../domain/plans.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { USE_NOUNS } from '../../../workbench/allowance/plan-words.ts';
import { Section, Words } from '../orders/record-parts.tsx';
import { ReasonField, reasonFault } from '../reason-field.tsx';
import { ApprovalAction } from './approval-action.tsx';
import { ShopBadge } from './shop-badge.tsx';
import { Tablets } from './tablets.tsx';

export function ShopPanel({ row, onClose }: { row: ShopRow; onClose: () => void }): ReactElement {
  const query = useStaffQuery(`/boutiques/${row.id}`, shopDetailSchema);
  return (
    <DetailPanel title={row.name} description={row.whereabouts} onClose={onClose}>
      <Loaded query={query}>
        {(shop) => (
          <>
            <Facts
              facts={{
                Status: <ShopBadge status={shop.status} />,
                Account: shop.owner,
                Email: shop.email,
                Applied: <When at={shop.createdAt} />,
                Reason: shop.note,
                ...allowanceFacts(shop),
              }}
            />
            {shop.message && (
              <Section title="In their words">
                <Words>{shop.message}</Words>
              </Section>
            )}
            <PanelActions>
              <ApprovalAction shop={shop} />
              {(shop.status === 'applied' || shop.status === 'approved') && <RefusalAction shop={shop} />}
            </PanelActions>
            {(shop.status === 'approved' || shop.status === 'closed') && <Tablets shop={shop} />}
          </>
        )}
      </Loaded>
    </DetailPanel>
  );
}

function allowanceFacts({ allowance, used }: ShopDetail): Record<string, string> {
  if (!allowance) return {};
  const { plan, hasQuotes, limits } = allowance;
  const uses = USES.map((use) => [
    `${USE_NOUNS[use]}s`,
    `${used[use].toLocaleString('en-GB')} this month, ${limits[use] === UNLIMITED ? 'no limit' : `of ${limits[use].toLocaleString('en-GB')}`}`,
  ]);
  return { Features: PLANS[plan].label, Quotes: hasQuotes ? 'Yes' : 'No', ...Object.fromEntries(uses) };
}

function RefusalAction({ shop: { id, name, status } }: { shop: ShopDetail }): ReactElement {
  const isOpen = status === 'approved';
  return (
    <Action
      label={isOpen ? 'Close boutique' : 'Decline'}
      description={
        isOpen
          ? `${name} loses its allowance and boutique mode, and is sent your reason. Its clients' work is kept.`
          : `${name} is sent your reason, and can apply again.`
      }
      initial={{ note: '' }}
      check={({ note }) => ({ note: reasonFault(note) })}
      run={async (refusal) => {
        await postAsStaff(`/boutiques/${id}/refusal`, refusal);
        return `${name} has been ${isOpen ? 'closed' : 'declined'}.`;
      }}
    >
      {(bind) => <ReasonField {...bind('note')} />}
    </Action>
  );
}
