import { sql } from 'kysely';
import type { ListQuery, Page } from '../../../src/domain/api/admin-list.ts';
import {
  CODE_EXPECTED,
  DATES_EXPECTED,
  normaliseCode,
  PROMO_CODE,
  type PromoChange,
  type PromoRow,
} from '../../../src/domain/api/admin-promos.ts';
import { sameJson } from '../../../src/domain/sync/same-json.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { inEditorsTurn } from '../site/stored-edits.ts';
import { audit } from '../staff/audit.ts';
import { listPage } from '../staff/list-page.ts';
import { findPromo, followAdvertisedCode, stateOf, termsOf } from './promo-codes.ts';

type Parts = Pick<Services, 'database' | 'site'>;

export async function listPromos({ database, site }: Parts, query: ListQuery): Promise<Page<PromoRow>> {
  const { claims } = site();
  await database.transaction().execute((transaction) => followAdvertisedCode(transaction, claims));
  const promos = database.selectFrom('promoCode').selectAll().select('code as id');
  const page = await listPage(promos, { table: 'promoCode', key: 'code', search: ['promoCode.code'] }, query);
  const rows = page.rows.map(async (promo) => ({
    id: promo.code,
    terms: termsOf(promo),
    state: stateOf(promo),
    uses: await countUses(database, promo.code),
    isAdvertised: promo.code === normaliseCode(claims.promoCode),
  }));
  return { ...page, rows: await Promise.all(rows) };
}

async function countUses(database: Database, code: string): Promise<number> {
  const prefix = `promo:${code}:`;
  const { uses } = await database
    .selectFrom('redemption')
    .select(({ fn }) => fn.countAll().as('uses'))
    .where(sql`substr(offer, 1, ${[...prefix].length})`, '=', prefix)
    .executeTakeFirstOrThrow();
  return Number(uses);
}

/** From then on the code is staff's, and no longer follows the site's settings. A repeat does nothing. */
export async function savePromo(
  { database, site }: Parts,
  actorId: string,
  change: PromoChange,
): Promise<void> {
  const { terms, was } = change;
  const code = normaliseCode(change.code);
  if (!was && !PROMO_CODE.test(code)) throw new HttpError('invalid-request', `${CODE_EXPECTED}.`);
  if (terms.startsOn && terms.endsOn && terms.endsOn < terms.startsOn)
    throw new HttpError('invalid-request', `${DATES_EXPECTED}.`);

  await inEditorsTurn(database, async (transaction) => {
    await followAdvertisedCode(transaction, site().claims);
    const promo = await findPromo(transaction, code);
    const from = promo ? termsOf(promo) : null;
    if (sameJson(from, terms)) return;
    if (!from && was) throw new HttpError('not-found', `There is no code ${code}.`);
    if (from && !was) throw new HttpError('invalid-request', `There is already a code ${code}.`);
    if (!sameJson(from, was)) {
      const message = `Someone else has changed ${code} since you opened it. Save again to replace their change.`;
      throw new HttpError('wrong-state', message);
    }
    const row = { ...terms, source: 'staff' } as const;
    await transaction
      .insertInto('promoCode')
      .values({ code, ...row, createdAt: timestamp() })
      .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
      .execute();
    const action = from ? 'change-promo-code' : 'add-promo-code';
    await audit(transaction, { actorId, action, subjectId: null, detail: { code, from, to: terms } });
  });
}
