import type { ReactElement } from 'react';
import { inquiryDetailSchema } from '../../../domain/api/admin-inbox.ts';
import { answerTo } from '../../../domain/forms/replies.ts';
import { useSiteSettings } from '../../../local/hooks/use-site-settings.ts';
import { When } from '../../../workbench/admin/cells.tsx';
import { DetailPanel, Facts, PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';
import { MailLink } from './by-hand.tsx';
import { AnswerAction, StatusAction } from './inquiry-actions.tsx';

export const STATUS_LABELS: Record<string, string> = { new: 'New', answered: 'Answered', closed: 'Closed' };

const PROSE = 'text-sm leading-relaxed whitespace-pre-wrap wrap-anywhere';

export function InquiryPanel({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useStaffQuery(`/inquiries/${encodeURIComponent(id)}`, inquiryDetailSchema);
  const { brand } = useSiteSettings();
  return (
    <DetailPanel
      title={query.data?.name ?? 'Inquiry'}
      description={query.data?.email ?? ''}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(inquiry) => (
          <>
            <Facts
              facts={{
                Topic: inquiry.topic,
                Business: inquiry.organisation,
                Status: STATUS_LABELS[inquiry.status],
                Received: <When at={inquiry.createdAt} exact />,
              }}
            />
            <p className={`mt-6 ${PROSE}`}>{inquiry.message}</p>
            {inquiry.answers.map(({ id: key, text, by, delivery, createdAt }) => (
              <div key={key} className="mt-6 border-l-2 border-accent pl-4">
                <p className={PROSE}>{text}</p>
                <p className="mt-2 text-xs text-muted">
                  {by ?? 'A deleted account'} · <When at={createdAt} exact /> ·{' '}
                  {delivery === 'mail'
                    ? 'Put in the mail queue'
                    : 'Not sent from here: no mail server was set'}
                </p>
                {delivery === 'by-hand' && <MailLink to={inquiry.email} reply={answerTo(brand.name, text)} />}
              </div>
            ))}
            <PanelActions>
              <AnswerAction inquiry={inquiry} />
              <StatusAction inquiry={inquiry} />
            </PanelActions>
          </>
        )}
      </Loaded>
    </DetailPanel>
  );
}
