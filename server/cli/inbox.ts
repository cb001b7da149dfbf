import { forgetSender } from '../modules/forms/forget.ts';
import { listInquiries } from '../modules/forms/inquiries.ts';
import { listWaitlist } from '../modules/forms/waitlist.ts';
import { listRequestsAsTickets } from '../modules/orders/staff-lists.ts';
import { listOpenTickets } from '../modules/support/tickets.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';
import { type Command, printRows, withDatabase } from './command.ts';

export const INBOX_COMMANDS: Command[] = [
  {
    name: 'tickets',
    operands: [],
    summary: 'Print the open support tickets, as JSON lines',
    run: printRows(async (database) => [
      ...(await listOpenTickets(database)),
      ...(await listRequestsAsTickets(database)),
    ]),
  },
  {
    name: 'waitlist',
    operands: [],
    summary: 'Print the waitlist in order of arrival, as JSON lines',
    run: printRows(listWaitlist),
  },
  {
    name: 'inquiries',
    operands: [],
    summary: 'Print what the contact and collaborate forms have sent, as JSON lines',
    run: printRows(listInquiries),
  },
  {
    name: 'forget',
    operands: ['email'],
    summary: "Delete an address's waitlist entry and inquiries",
    run: forget,
  },
];

async function forget(settings: Settings, [email = '']: string[]): Promise<void> {
  const deleted = await withDatabase(settings, (database) => forgetSender(database, email));
  if (deleted === 0) throw new StartupError(`No form in ${settings.DATA_DIR} was sent from ${email}.`);
  console.log(`Deleted ${deleted} ${deleted === 1 ? 'record' : 'records'} of ${email}.`);
}
