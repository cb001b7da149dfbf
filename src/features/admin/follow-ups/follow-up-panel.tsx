import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { FollowUp } from '../../../domain/api/admin-follow-ups.ts';
import { Button, type ButtonLook, buttonClass } from '../../../ui/button.tsx';
import { Badge, When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { useQuickChange } from '../../../workbench/admin/use-quick-change.ts';
import { shortDay } from '../orders/short-day.ts';
import { EditFollowUp } from './follow-up-actions.tsx';

export function Standing({ followUp: { standing } }: { followUp: FollowUp }): ReactElement | null {
  if (standing === 'overdue') return <Badge tone="problem">Overdue</Badge>;
  if (standing === 'today') return <Badge tone="notable">Due today</Badge>;
  return standing === 'done' ? <Badge>Done</Badge> : null;
}

export function DoneButton({
  followUp: { id, doneAt },
  look,
}: {
  followUp: FollowUp;
  look: ButtonLook;
}): ReactElement {
  const change = useQuickChange(`/follow-ups/${id}`, doneAt ? 'It is open again.' : 'It is done.');
  return (
    <Button
      look={look}
      busy={change.isPending}
      className="shrink-0"
      onClick={() => change.mutate({ isDone: !doneAt })}
    >
      {doneAt ? 'Open again' : 'Mark done'}
    </Button>
  );
}

export function FollowUpPanel({
  followUp,
  onClose,
}: {
  followUp: FollowUp;
  onClose: () => void;
}): ReactElement {
  const { note, dueOn, doneAt, account, order } = followUp;
  return (
    <DetailPanel title="Follow-up" description={`Due ${shortDay(dueOn)}`} onClose={onClose}>
      <p className="mt-6 leading-relaxed whitespace-pre-line wrap-anywhere">{note}</p>
      <Facts
        facts={{
          Account: account && (
            <Link
              to="/admin/users"
              search={{ q: account.email || account.name, open: account.id }}
              className={buttonClass('link')}
            >
              {account.name}
            </Link>
          ),
          Order: order && (
            <Link to="/admin/orders" search={{ open: order.id }} className={buttonClass('link')}>
              {order.number}
            </Link>
          ),
          Done: doneAt && <When at={doneAt} exact />,
        }}
      />
      <PanelActions>
        <DoneButton followUp={followUp} look="solid" />
        {!doneAt && <EditFollowUp followUp={followUp} />}
      </PanelActions>
    </DetailPanel>
  );
}
