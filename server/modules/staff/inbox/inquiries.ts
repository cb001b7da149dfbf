import type {
  InquiryAnswer,
  InquiryDetail,
  InquiryQuery,
  InquiryRow,
} from '../../../../src/domain/api/admin-inbox.ts';
import type { Page } from '../../../../src/domain/api/admin-list.ts';
import { INQUIRY_TOPICS, type InquiryKind } from '../../../../src/domain/forms/inquiry.ts';
import { answerTo } from '../../../../src/domain/forms/replies.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { millisOf, timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import type { Services } from '../../../services.ts';
import { queueMail } from '../../mail/queue-mail.ts';
import { audit } from '../audit.ts';
import { listPage } from '../list-page.ts';
import { SOURCES } from '../word-index/sources.ts';

interface Target {
  inquiryId: string;
  actorId: string;
}

export async function findInquiries(
  database: Database,
  { status, kind, ...query }: InquiryQuery,
): Promise<Page<InquiryRow>> {
  let inquiries = database.selectFrom('inquiry').selectAll();
  if (status) inquiries = inquiries.where('status', '=', status);
  if (kind) inquiries = inquiries.where('kind', '=', kind);
  const index = { database, of: 'inquiry' } as const;
  const page = await listPage(inquiries, { table: 'inquiry', search: SOURCES.inquiry.columns, index }, query);
  return { ...page, rows: page.rows.map(rowOf) };
}

export async function describeInquiry(database: Database, id: string): Promise<InquiryDetail> {
  const inquiry = await requireInquiry(database, id);
  const stored = await database
    .selectFrom('inquiryAnswer')
    .leftJoin('user', 'user.id', 'staffId')
    .select(['inquiryAnswer.id', 'text', 'delivery', 'user.name as by', 'inquiryAnswer.createdAt'])
    .where('inquiryId', '=', id)
    .orderBy('inquiryAnswer.createdAt')
    .execute();
  const answers = stored.map((answer) => ({ ...answer, createdAt: timestamp(millisOf(answer.createdAt)) }));
  return { ...rowOf(inquiry), answers };
}

/** With no mail set, the answer is only kept, and is marked as one for staff to send. */
export function answerInquiry(
  { database, settings, site }: Pick<Services, 'database' | 'settings' | 'site'>,
  { inquiryId, actorId }: Target,
  { id, text }: InquiryAnswer,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { email } = await requireInquiry(transaction, inquiryId);
    const answers = transaction.selectFrom('inquiryAnswer').select(['inquiryId', 'text']);
    const earlier = await answers.where('id', '=', id).executeTakeFirst();
    if (earlier?.inquiryId === inquiryId && earlier.text === text) return;
    if (earlier) throw new HttpError('key-reused', 'This answer has already gone, in other words.');

    const delivery = settings.SMTP_URL ? 'mail' : 'by-hand';
    await transaction
      .insertInto('inquiryAnswer')
      .values({ id, inquiryId, email, text, delivery, staffId: actorId, createdAt: timestamp() })
      .execute();
    await transaction
      .updateTable('inquiry')
      .set({ status: 'answered' })
      .where('id', '=', inquiryId)
      .execute();
    if (delivery === 'mail')
      await queueMail(transaction, {
        to: email,
        kind: 'inquiry-answer',
        ...answerTo(site().brand.name, text),
      });
    const detail = { inquiryId, delivery };
    await audit(transaction, { actorId, action: 'answer-inquiry', subjectId: null, detail });
  });
}

export function setInquiryStatus(
  database: Database,
  { inquiryId, actorId }: Target,
  status: 'new' | 'closed',
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    if ((await requireInquiry(transaction, inquiryId)).status === status) return;
    await transaction.updateTable('inquiry').set({ status }).where('id', '=', inquiryId).execute();
    const action = status === 'closed' ? 'close-inquiry' : 'reopen-inquiry';
    await audit(transaction, { actorId, action, subjectId: null, detail: { inquiryId } });
  });
}

function requireInquiry(database: Database, id: string): Promise<Tables['inquiry']> {
  return database
    .selectFrom('inquiry')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such inquiry.'));
}

function rowOf(inquiry: Tables['inquiry']): InquiryRow {
  const { id, name, email, organisation, message, status } = inquiry;
  const kind = inquiry.kind as InquiryKind;
  const topic = INQUIRY_TOPICS[kind][inquiry.topic] ?? inquiry.topic;
  const createdAt = timestamp(millisOf(inquiry.createdAt));
  return { id, kind, topic, name, email, organisation, message, status, createdAt };
}
