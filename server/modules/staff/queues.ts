import type { Today } from '../../../src/domain/api/admin-today.ts';
import type { Services } from '../../services.ts';
import { countDue } from '../follow-ups/list.ts';
import { countLate } from '../targets/report.ts';
import { countRows } from './count-rows.ts';

type Queue = Omit<Today['queues'][number], 'count'> & { count(services: Services): Promise<number> };

/** What /admin shows, in this order. A count should be answered from an index. */
const QUEUES: Queue[] = [
  {
    title: 'Messages to answer',
    about: 'Conversations in which she wrote last.',
    to: '/admin/support',
    count: ({ database }) => countRows(database.selectFrom('thread').where('waitingSince', 'is not', null)),
  },
  {
    title: 'Quotes to answer',
    about: 'Requests for a price, a revision or swatches.',
    to: '/admin/quotes?turn=staff',
    count: ({ database }) => countRows(database.selectFrom('quote').where('turn', '=', 'staff')),
  },
  {
    title: 'Orders in our hands',
    about: 'Orders whose next step is ours.',
    to: '/admin/orders?turn=staff',
    count: ({ database }) => countRows(database.selectFrom('gownOrder').where('turn', '=', 'staff')),
  },
  {
    title: 'Payments to confirm',
    about: 'Requests to pay by hand. Confirm each when its money arrives.',
    to: '/admin/payments',
    count: ({ database }) =>
      countRows(
        database.selectFrom('payment').where('status', '=', 'pending').where('provider', '=', 'manual'),
      ),
  },
  {
    title: 'Failed webhooks',
    about: 'News from Stripe that has not been applied to an account.',
    to: '/admin/payments?view=webhooks',
    count: ({ database }) => countRows(database.selectFrom('webhookEvent').where('error', 'is not', null)),
  },
  {
    title: 'Boutiques to approve',
    about: 'Shops that have applied for boutique mode.',
    to: '/admin/boutiques?status=applied',
    count: ({ database }) => countRows(database.selectFrom('boutique').where('status', '=', 'applied')),
  },
  {
    title: 'New inquiries',
    about: 'From the contact and collaborate forms.',
    to: '/admin/inquiries',
    count: ({ database }) => countRows(database.selectFrom('inquiry').where('status', '=', 'new')),
  },
  {
    title: 'Waiting for an invitation',
    about: 'People on the waitlist who have not been asked in.',
    to: '/admin/waitlist?status=waiting',
    count: ({ database }) => countRows(database.selectFrom('waitlist').where('invitedAt', 'is', null)),
  },
  {
    title: 'Late',
    about: 'Answers, quotes and gowns that are past their target.',
    to: '/admin/sla?show=late',
    count: ({ database }) => countLate(database),
  },
  {
    title: 'Follow-ups due',
    about: 'Kept in view until today, or earlier.',
    to: '/admin/kiv?show=due',
    count: ({ database }) => countDue(database),
  },
];

export async function readToday(services: Services): Promise<Today> {
  const counted = QUEUES.map(async ({ count, ...queue }) => ({ ...queue, count: await count(services) }));
  return { queues: await Promise.all(counted) };
}
