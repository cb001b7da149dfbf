import type { ReactElement } from 'react';
import { type StaffWebhook, staffWebhookSchema } from '../../../domain/api/admin-payments.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';

export function WebhookList(): ReactElement {
  return (
    <ListView
      list={useList('/webhooks', staffWebhookSchema)}
      caption="Failed webhooks, newest first"
      searchLabel="Search by event or id"
      empty="No webhook has failed."
      panel={(webhook, close) => <WebhookPanel webhook={webhook} onClose={close} />}
      columns={[
        { heading: 'Event', cell: ({ type, id }) => <TwoLines main={type} beneath={id} /> },
        {
          heading: 'Problem',
          cell: ({ error }) => <span className="line-clamp-2 wrap-anywhere">{error}</span>,
        },
        { heading: 'Tried', cell: ({ attempts }) => countOf(attempts, 'time') },
        { heading: 'Received', cell: ({ createdAt }) => <When at={createdAt} exact /> },
      ]}
    />
  );
}

function WebhookPanel({ webhook, onClose }: { webhook: StaffWebhook; onClose: () => void }): ReactElement {
  const { id, type, error, attempts, createdAt } = webhook;
  return (
    <DetailPanel title="Failed webhook" description={id} onClose={onClose}>
      <Facts
        facts={{
          Event: type,
          Problem: error,
          Tried: countOf(attempts, 'time'),
          Received: <When at={createdAt} exact />,
        }}
      />
      <PanelActions>
        <Action
          label="Retry"
          look="solid"
          description="The event is handled again. Nothing is charged or counted twice."
          initial={{}}
          run={async () => {
            await postAsStaff(`/webhooks/${encodeURIComponent(id)}/retry`);
            return 'The event is applied.';
          }}
        />
      </PanelActions>
    </DetailPanel>
  );
}
