import { normaliseCode } from '../../../src/domain/api/admin-promos.ts';
import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import type { Offer } from '../../../src/domain/orders/totals.ts';
import type { Claims } from '../../../src/domain/site-settings.ts';
import type { Database } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { userOf } from '../auth/sign-in-details.ts';
import { findPromo, followAdvertisedCode, stateOf } from '../promos/promo-codes.ts';
import type { Key } from './context.ts';

export interface HeldOffer extends Offer {
  /** Its row in `redemption`, once it is spent. */
  id: string;
}

export interface Offers {
  offers: HeldOffer[];
  promoFault: string | null;
  hint: string | null;
}

const CONFIRM_HINT =
  'If you were among the first on our waitlist, confirm your email address before you accept, and that offer will come off too.';

export async function offersFor(
  transaction: Database,
  { settings, site }: Pick<Services, 'settings' | 'site'>,
  accountId: string,
  typedCode: string,
): Promise<Offers> {
  const { email, emailVerified } = await userOf(transaction, accountId);
  // Without mail no address can be confirmed, so having signed up with it has to do.
  const isHerAddress = Boolean(emailVerified) || !settings.SMTP_URL;
  const early = isHerAddress && (await waitlistOffer(transaction, accountId, email));
  const code = normaliseCode(typedCode);
  const promo = code ? await promoOffer(transaction, site().claims, accountId, code) : undefined;
  return {
    offers: [early, promo].filter((offer) => typeof offer === 'object'),
    promoFault: typeof promo === 'string' ? promo : null,
    hint: isHerAddress ? null : CONFIRM_HINT,
  };
}

export async function spendOffers(transaction: Database, order: Key, offers: HeldOffer[]): Promise<void> {
  for (const { id, label } of offers) {
    const spent = await transaction
      .insertInto('redemption')
      .values({ offer: id, accountId: order.accountId, orderId: order.id, createdAt: timestamp() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('offer')
      .executeTakeFirst();
    if (!spent) throw new HttpError('wrong-state', `${label} has already been used.`);
  }
}

export async function releaseOffers(transaction: Database, { accountId, id }: Key): Promise<void> {
  await transaction
    .deleteFrom('redemption')
    .where((row) => row.and({ accountId, orderId: id }))
    .execute();
}

async function waitlistOffer(
  database: Database,
  accountId: string,
  email: string,
): Promise<HeldOffer | undefined> {
  const entry = await database
    .selectFrom('waitlist')
    .select(['place', 'offerUsd'])
    .where('email', '=', normaliseEmail(email))
    .executeTakeFirst();
  if (!entry?.offerUsd) return undefined;
  const id = `waitlist:${entry.place}`;
  // Once for the place, and once for the account, which could change its address to another on the list.
  const spent = await database
    .selectFrom('redemption')
    .select('offer')
    .where((row) =>
      row.or([
        row('offer', '=', id),
        row.and([row('accountId', '=', accountId), row('offer', 'like', 'waitlist:%')]),
      ]),
    )
    .executeTakeFirst();
  if (spent) return undefined;
  return { id, kind: 'waitlist', label: 'Waitlist offer', usdCents: Math.round(entry.offerUsd * 100) };
}

/** The offer, or why she cannot have it. */
async function promoOffer(
  transaction: Database,
  claims: Claims,
  accountId: string,
  code: string,
): Promise<HeldOffer | string> {
  await followAdvertisedCode(transaction, claims);
  const promo = await findPromo(transaction, code);
  if (!promo) return `We have no code “${code}”. Please check its spelling.`;
  const state = stateOf(promo);
  if (state === 'early') return `The code ${code} cannot be used before ${promo.startsOn}.`;
  if (state !== 'on') return `The code ${code} has ended.`;
  const id = `promo:${code}:${accountId}`;
  if (await transaction.selectFrom('redemption').select('offer').where('offer', '=', id).executeTakeFirst())
    return `You have already used the code ${code}.`;
  if (promo.audience === 'first-order' && (await hasOrdered(transaction, accountId)))
    return `The code ${code} is for a first order.`;
  return { id, kind: 'promo', label: `Code ${code}`, usdCents: promo.usdCents };
}

/** An order that was cancelled unpaid does not count. */
async function hasOrdered(database: Database, accountId: string): Promise<boolean> {
  const paid = database
    .selectFrom('payment')
    .select('reference')
    .where((row) => row.and({ accountId, status: 'paid' }));
  const order = await database
    .selectFrom('gownOrder')
    .select('id')
    .where('accountId', '=', accountId)
    .where((row) => row.or([row('status', '!=', 'cancelled'), row('id', 'in', paid)]))
    .executeTakeFirst();
  return order !== undefined;
}
