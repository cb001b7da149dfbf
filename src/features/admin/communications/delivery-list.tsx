import type { ReactElement } from 'react';
import { type Delivery, deliverySchema } from '../../../domain/api/admin-mail.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { Badge, type Tone, TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';

const LABELS = { waiting: 'Waiting', failed: 'Failed', sent: 'Sent', skipped: 'Not sent' };
const TONES: Record<Delivery['status'], Tone> = {
  waiting: 'notable',
  failed: 'problem',
  sent: 'plain',
  skipped: 'plain',
};
const FILTERS = [{ name: 'status', label: 'Status', choices: { all: 'All', ...LABELS } }];

const kindWords = (kind: string): string =>
  kind.replaceAll('-', ' ').replace(/^./, (initial) => initial.toUpperCase());

export function DeliveryList(): ReactElement {
  return (
    <ListView
      list={useList('/mail/letters', deliverySchema, FILTERS)}
      caption="Letters of the last 30 days, newest first"
      searchLabel="Search by address or kind"
      empty="There are no such letters from the last 30 days."
      panel={(letter, close) => <DeliveryPanel letter={letter} onClose={close} />}
      columns={[
        {
          heading: 'Letter',
          cell: ({ recipient, kind }) => <TwoLines main={recipient} beneath={kindWords(kind)} />,
        },
        { heading: 'Status', cell: ({ status }) => <Badge tone={TONES[status]}>{LABELS[status]}</Badge> },
        {
          heading: 'Why',
          cell: ({ reason }) => reason && <span className="line-clamp-2 wrap-anywhere">{reason}</span>,
        },
        { heading: 'Queued', cell: ({ createdAt }) => <When at={createdAt} exact /> },
      ]}
    />
  );
}

function DeliveryPanel({ letter, onClose }: { letter: Delivery; onClose: () => void }): ReactElement {
  const { id, recipient, kind, status, reason, attempts, canRetry, createdAt } = letter;
  return (
    <DetailPanel title={kindWords(kind)} description={recipient} onClose={onClose}>
      <Facts
        facts={{
          Status: LABELS[status],
          Why: reason,
          Tried: countOf(attempts, 'time'),
          Queued: <When at={createdAt} exact />,
        }}
      />
      <PanelActions>
        {canRetry && (
          <Action
            label="Retry"
            look="solid"
            description={`The letter to ${recipient} is tried again now.`}
            initial={{}}
            run={async () => {
              await postAsStaff(`/mail/letters/${id}/retry`);
              return 'The letter is back in the queue.';
            }}
          />
        )}
        {status === 'failed' && !canRetry && (
          <p className="text-sm text-muted">
            Its link, code or attachment was not kept, so it has to be sent afresh.
          </p>
        )}
      </PanelActions>
    </DetailPanel>
  );
}
