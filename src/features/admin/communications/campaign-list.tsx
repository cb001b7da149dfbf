import type { ReactElement } from 'react';
import {
  type Campaign,
  campaignDetailSchema,
  campaignSchema,
  SEGMENTS,
} from '../../../domain/api/admin-mail.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { Badge, TwoLines, When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { Section, Words } from '../orders/record-parts.tsx';

const FILTERS = [
  { name: 'to', label: 'Sent to', choices: { all: 'Anyone', accounts: 'Accounts', waitlist: 'Waitlist' } },
];
const STATUSES: Record<Campaign['status'], string> = {
  sending: 'Under way',
  queued: 'Issued',
  stopped: 'Stopped',
};

export function CampaignList(): ReactElement {
  return (
    <ListView
      list={useList('/campaigns', campaignSchema, FILTERS)}
      caption="Messages to segments, newest first"
      searchLabel="Search by its words"
      empty="No such message has been sent."
      panel={(campaign, close) => <CampaignPanel campaign={campaign} onClose={close} />}
      columns={[
        {
          heading: 'Message',
          cell: ({ subject, segment }) => <TwoLines main={subject} beneath={SEGMENTS[segment]} />,
        },
        { heading: 'To', cell: ({ expected }) => countOf(expected, 'recipient') },
        {
          heading: 'Status',
          cell: ({ status }) => (
            <Badge tone={status === 'queued' ? 'plain' : 'notable'}>{STATUSES[status]}</Badge>
          ),
        },
        { heading: 'Date', cell: ({ createdAt }) => <When at={createdAt} exact /> },
      ]}
    />
  );
}

function CampaignPanel({ campaign, onClose }: { campaign: Campaign; onClose: () => void }): ReactElement {
  const { id, subject, segment, body } = campaign;
  const query = useStaffQuery(`/campaigns/${id}`, campaignDetailSchema);
  const figure = (count = 0): string | undefined => (count > 0 ? count.toLocaleString('en-GB') : undefined);
  return (
    <DetailPanel title={SEGMENTS[segment]} description={subject} onClose={onClose}>
      <Loaded query={query}>
        {({ status, expected, letters, notices, delivery }) => (
          <>
            <Facts
              facts={{
                Status: STATUSES[status],
                Recipients: figure(expected),
                Notices: figure(notices),
                Letters: figure(letters),
                Sent: figure(delivery.sent),
                Waiting: figure(delivery.waiting),
                Failed: figure(delivery.failed),
                'Not sent': figure(delivery.skipped),
              }}
            />
            {(status === 'sending' || Boolean(delivery.waiting)) && (
              <PanelActions>
                <Button look="outline" busy={query.isFetching} onClick={() => query.refetch()}>
                  Count again
                </Button>
                <Action
                  label="Stop sending"
                  description="Whoever has not had it yet will not get it."
                  initial={{}}
                  run={async () => {
                    await postAsStaff(`/campaigns/${id}/stop`);
                    return 'The message is stopped.';
                  }}
                />
              </PanelActions>
            )}
          </>
        )}
      </Loaded>
      <Section title="Message">
        <Words>{body}</Words>
      </Section>
    </DetailPanel>
  );
}
