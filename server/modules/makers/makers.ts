import type { Page } from '../../../src/domain/api/admin-list.ts';
import type { Maker, MakerDetail, MakerFields, MakerQuery } from '../../../src/domain/api/admin-makers.ts';
import type { OrderStatus } from '../../../src/domain/orders/order.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import { audit } from '../staff/audit.ts';
import { listPage } from '../staff/list-page.ts';

export const OUT_OF_HAND: OrderStatus[] = ['shipped', 'delivered', 'cancelled'];

interface Target {
  actorId: string;
  id: string;
}

export async function listMakers(database: Database, query: MakerQuery): Promise<Page<Maker>> {
  const all = database.selectFrom('maker').selectAll();
  const makers = query.status ? all.where('status', '=', query.status) : all;
  const page = await listPage(
    makers,
    { table: 'maker', search: ['name', 'contact', 'email', 'place', 'skills'] },
    query,
  );
  return { ...page, rows: await withLoads(database, page.rows) };
}

export async function withLoads(database: Database, makers: Tables['maker'][]): Promise<Maker[]> {
  const loads = await database
    .selectFrom('assignment')
    .innerJoin('gownOrder', 'gownOrder.id', 'assignment.orderId')
    .select(({ fn }) => ['makerId', fn.countAll().as('load')])
    .where('gownOrder.status', 'not in', OUT_OF_HAND)
    .groupBy('makerId')
    .execute();
  const loadOf = new Map(loads.map(({ makerId, load }) => [makerId, Number(load)]));
  return makers.map(({ createdAt: _, ...maker }) => ({ ...maker, load: loadOf.get(maker.id) ?? 0 }));
}

export async function describeMaker(database: Database, id: string): Promise<MakerDetail> {
  const { createdAt: _, ...maker } = await database
    .selectFrom('maker')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new HttpError('not-found', 'There is no such maker.'));
  const orders = await database
    .selectFrom('assignment')
    .innerJoin('gownOrder', 'gownOrder.id', 'assignment.orderId')
    .select(['id', 'number', 'title', 'status', 'deliveryDate'])
    .where('makerId', '=', id)
    .where('status', 'not in', OUT_OF_HAND)
    .orderBy('deliveryDate')
    .execute();
  return { ...maker, load: orders.length, orders };
}

/** Adds the maker if the id is new. */
export function saveMaker(database: Database, { actorId, id }: Target, fields: MakerFields): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('maker')
      .values({ id, ...fields, status: 'active', createdAt: timestamp() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
      .execute();
    await audit(transaction, {
      actorId,
      action: 'save-maker',
      subjectId: null,
      detail: { makerId: id, maker: fields.name },
    });
  });
}

export function setMakerStatus(
  database: Database,
  { actorId, id }: Target,
  status: Maker['status'],
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const maker = await describeMaker(transaction, id);
    if (maker.status === status) return;
    if (status === 'archived' && maker.load > 0)
      throw new HttpError(
        'wrong-state',
        `${maker.name} still has gowns in hand. Give them to another maker first.`,
      );
    await transaction.updateTable('maker').set({ status }).where('id', '=', id).execute();
    const action = status === 'archived' ? 'archive-maker' : 'restore-maker';
    await audit(transaction, {
      actorId,
      action,
      subjectId: null,
      detail: { makerId: id, maker: maker.name },
    });
  });
}
