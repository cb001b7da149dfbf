import { sql } from 'kysely';
import {
  type Analytics,
  COUNTED_OPTIONS,
  FUNNEL_STAGES,
  type Period,
} from '../../../../src/domain/api/admin-analytics.ts';
import type { Currency } from '../../../../src/domain/money.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { inTurns } from '../../../platform/in-turns.ts';
import { type Calendar, calendarOf } from './calendar.ts';
import { countUntallied, tallySomeDesigns } from './design-tally.ts';
import { eachRow } from './each-row.ts';

/** A longer backlog is left to the background, and reported. */
const CATCH_UP_MS = 500;
const MOST_POPULAR = 6;

/** The index in FUNNEL_STAGES of the furthest that an account has come. */
const STAGE = sql<number>`case
  when exists (select 1 from quote where quote."accountId" = "user".id) then case
    when not exists (select 1 from "gownOrder" where "gownOrder"."accountId" = "user".id) then 2
    when exists (select 1 from payment
      where payment."accountId" = "user".id and purpose = 'deposit' and "paidAt" is not null) then 4
    else 3 end
  when exists (select 1 from "designTally" where "designTally"."accountId" = "user".id) then 1
  else 0 end`;

export async function readAnalytics(database: Database, period: Period): Promise<Analytics> {
  const calendar = calendarOf(period);
  await inTurns(() => tallySomeDesigns(database), AbortSignal.timeout(CATCH_UP_MS));
  return {
    step: calendar.step,
    starts: calendar.starts,
    untallied: await countUntallied(database),
    ...(await countAccounts(database, calendar)),
    ...(await countDesigns(database, calendar)),
    revenue: await sumRevenue(database, calendar),
  };
}

async function countAccounts(
  database: Database,
  { from, blank, add }: Calendar,
): Promise<Pick<Analytics, 'signUps' | 'funnel'>> {
  const signUps = blank();
  const funnel = { joined: 0, designed: 0, quoted: 0, ordered: 0, paid: 0 };
  const accounts = database.selectFrom('user').select(['id', 'createdAt as at', 'role', STAGE.as('stage')]);
  await eachRow(accounts, { table: 'user', time: 'createdAt', from }, ({ at, role, stage }) => {
    if (role === 'admin') return;
    add(signUps, at);
    for (const passed of FUNNEL_STAGES.slice(0, stage + 1)) funnel[passed] += 1;
  });
  return { signUps, funnel };
}

async function countDesigns(
  database: Database,
  { from, blank, add }: Calendar,
): Promise<Pick<Analytics, 'designs' | 'options'>> {
  const designs = blank();
  const counts = COUNTED_OPTIONS.map(() => new Map<string, number>());
  const tallies = database.selectFrom('designTally').select(['id', 'createdAt as at', 'options']);
  await eachRow(tallies, { table: 'designTally', time: 'createdAt', from }, ({ at, options }) => {
    add(designs, at);
    const labels: string[] = options ? JSON.parse(options) : [];
    for (const [index, label] of labels.entries())
      counts[index]?.set(label, (counts[index].get(label) ?? 0) + 1);
  });
  const ranked = COUNTED_OPTIONS.map((name, index) => {
    const all = [...(counts[index] ?? [])].map(([label, count]) => ({ label, count }));
    all.sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));
    return [name, all.slice(0, MOST_POPULAR)];
  });
  return { designs, options: Object.fromEntries(ranked) };
}

/** Currencies stay apart: the rate that the money was changed at is not ours to know. */
async function sumRevenue(database: Database, { from, blank, add }: Calendar): Promise<Analytics['revenue']> {
  const ledgers = new Map<Currency, Analytics['revenue'][number]>();
  function ledgerOf(currency: Currency): Analytics['revenue'][number] {
    const ledger = ledgers.get(currency) ?? { currency, received: blank(), refunded: blank() };
    ledgers.set(currency, ledger);
    return ledger;
  }
  const payments = database
    .selectFrom('payment')
    .select(['id', 'paidAt as at', 'status', 'currency', 'amount'])
    .$narrowType<{ at: string }>();
  await eachRow(payments, { table: 'payment', time: 'paidAt', from }, ({ at, status, currency, amount }) => {
    if (status === 'paid') add(ledgerOf(currency).received, at, amount);
  });
  const refunds = database
    .selectFrom('refund')
    .innerJoin('payment', 'payment.id', 'paymentId')
    .select(['refund.id', 'refund.createdAt as at', 'refund.status', 'currency', 'refund.amount']);
  await eachRow(refunds, { table: 'refund', time: 'createdAt', from }, ({ at, status, currency, amount }) => {
    if (status === 'made') add(ledgerOf(currency).refunded, at, amount);
  });
  return [...ledgers.values()].sort((a, b) => a.currency.localeCompare(b.currency));
}
