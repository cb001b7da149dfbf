import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '../../../src/domain/api/admin-list.ts';
import type {
  Board,
  OrderQuery,
  QuoteQuery,
  StaffOrder,
  StaffQuote,
} from '../../../src/domain/api/admin-orders.ts';
import { PULL_ONLY } from '../../../src/domain/documents/kinds.ts';
import { orderSchema } from '../../../src/domain/orders/order.ts';
import { BOARD_STATUSES } from '../../../src/domain/orders/order-rules.ts';
import { quoteSchema } from '../../../src/domain/orders/quote.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { millisOf, type Timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { shownEmail } from '../auth/no-email.ts';
import { listPage } from '../staff/list-page.ts';

const MAX_ON_BOARD = 300;
const SHAPE = {
  table: 'listing' as const,
  search: ['listing.number', 'listing.title', 'user.name', 'user.email'],
};

interface Row extends Omit<StaffOrder, 'order' | 'movedAt'> {
  movedAt: Timestamp;
  createdAt: Timestamp;
  body: string;
}

type Listing = Tables['quote'] | Tables['gownOrder'];
type Rows = SelectQueryBuilder<Tables & { listing: Listing }, 'listing' | 'user' | 'document', Row>;
type Filters = Partial<Pick<Listing, 'id' | 'status' | 'turn' | 'accountId'>>;

function rowsOf(
  database: Database,
  table: 'quote' | 'gownOrder',
  filters: { [Name in keyof Filters]?: string | undefined },
): Rows {
  // The two tables agree in every column that is read here.
  let rows = database
    .selectFrom(`${table as 'quote'} as listing`)
    .innerJoin('user', 'user.id', 'listing.accountId')
    .innerJoin('document', (join) =>
      join
        .onRef('document.accountId', '=', 'listing.accountId')
        .on('document.collection', '=', PULL_ONLY)
        .onRef('document.id', '=', 'listing.id'),
    )
    .select(['listing.id', 'listing.accountId', 'listing.movedAt', 'listing.createdAt'])
    .select(['user.name', 'user.email', 'document.body']) as unknown as Rows;
  for (const name of ['id', 'status', 'turn', 'accountId'] as const) {
    const value = filters[name];
    if (value) rows = rows.where(`listing.${name}`, '=', value);
  }
  return rows;
}

function describe({ id, accountId, name, email, movedAt }: Row): Omit<StaffOrder, 'order'> {
  return { id, accountId, name, email: shownEmail(email), movedAt: millisOf(movedAt) };
}

const toQuote = (row: Row): StaffQuote => ({
  ...describe(row),
  quote: quoteSchema.parse(JSON.parse(row.body).data),
});
const toOrder = (row: Row): StaffOrder => ({
  ...describe(row),
  order: orderSchema.parse(JSON.parse(row.body).data),
});

export async function listQuotes(database: Database, query: QuoteQuery): Promise<Page<StaffQuote>> {
  const index = { database, of: 'quote' as const, accounts: ['accountId'] };
  const page = await listPage(rowsOf(database, 'quote', query), { ...SHAPE, index }, query);
  return { ...page, rows: page.rows.map(toQuote) };
}

export async function listOrders(database: Database, query: OrderQuery): Promise<Page<StaffOrder>> {
  const index = { database, of: 'gownOrder' as const, accounts: ['accountId'] };
  const page = await listPage(rowsOf(database, 'gownOrder', query), { ...SHAPE, index }, query);
  return { ...page, rows: page.rows.map(toOrder) };
}

export async function describeOrder(database: Database, id: string): Promise<StaffOrder> {
  const row = await rowsOf(database, 'gownOrder', { id }).executeTakeFirst();
  if (!row) throw new HttpError('not-found', 'There is no such order.');
  return toOrder(row);
}

/** Orders from ready to cut to shipped, the soonest due first. */
export async function readBoard(database: Database): Promise<Board> {
  const due = await database
    .selectFrom('gownOrder')
    .leftJoin('assignment', 'assignment.orderId', 'gownOrder.id')
    .leftJoin('maker', 'maker.id', 'assignment.makerId')
    .select(['gownOrder.id', 'maker.name as maker'])
    .where('gownOrder.status', 'in', BOARD_STATUSES)
    .orderBy('deliveryDate')
    .orderBy('gownOrder.id')
    .execute();
  const ids = due.slice(0, MAX_ON_BOARD).map(({ id }) => id);
  const rows =
    ids.length > 0 ? await rowsOf(database, 'gownOrder', {}).where('listing.id', 'in', ids).execute() : [];
  const cards = rows.map((row) => ({ ...toOrder(row), maker: due[ids.indexOf(row.id)]?.maker ?? null }));
  return { rows: cards.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), total: due.length };
}

/** Requests that wait for an answer and have no ticket, in the form in which `tickets` prints one. */
export async function listRequestsAsTickets(database: Database): Promise<object[]> {
  const rows = await rowsOf(database, 'quote', { status: 'requested' })
    .where('listing.id', 'in', database.selectFrom('quote').select('id').where('ticketId', 'is', null))
    .orderBy('listing.createdAt')
    .execute();
  return rows.map((row) => {
    const { id, accountId, email, quote } = toQuote(row);
    const { designId, versionId, gown, words } = quote.design;
    const about = { designId, versionId, gown, prompt: words, picture: null, view: null, pictureFile: null };
    const handling = { category: 'quote-request', status: 'open', priority: 'normal' };
    return {
      id,
      accountId,
      email,
      ...about,
      ...handling,
      initialMessage: quote.notes,
      createdAt: row.createdAt,
    };
  });
}
