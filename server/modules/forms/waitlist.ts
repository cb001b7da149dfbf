import { createHash } from 'node:crypto';
import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import {
  ALREADY_ON_WAITLIST,
  type SignUp,
  type WaitlistDetails,
  type WaitlistPlace,
} from '../../../src/domain/forms/waitlist.ts';
import type { Claims } from '../../../src/domain/site-settings.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';

type EarlyOffer = Pick<Claims, 'earlyBrides' | 'earlyOfferUsd'>;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** A repeat with the same token gets the first answer. Anyone else who gives the address learns nothing of its place. */
export function joinWaitlist(database: Database, signUp: SignUp, offer: EarlyOffer): Promise<WaitlistPlace> {
  const email = normaliseEmail(signUp.email);
  const tokenHash = hashOf(signUp.token);
  return database.transaction().execute(async (transaction) => {
    const place = (await lockPlaces(transaction)) + 1;
    const earlier = await transaction
      .selectFrom('waitlist')
      .select(['email', 'tokenHash', 'place', 'offerUsd'])
      .where((where) => where.or({ email, tokenHash }))
      .executeTakeFirst();
    if (earlier) {
      if (earlier.email !== email)
        throw new HttpError('key-reused', 'This token belongs to another sign-up.');
      if (earlier.tokenHash !== tokenHash) throw new HttpError('email-taken', ALREADY_ON_WAITLIST);
      return { place: earlier.place, offerUsd: earlier.offerUsd };
    }
    const offerUsd = place <= offer.earlyBrides && offer.earlyOfferUsd > 0 ? offer.earlyOfferUsd : null;
    await transaction.updateTable('counter').set({ latest: place }).where('name', '=', 'waitlist').execute();
    await transaction
      .insertInto('waitlist')
      .values({ email, tokenHash, place, offerUsd, referralSource: 'Website', createdAt: timestamp() })
      .execute();
    return { place, offerUsd };
  });
}

/** Makes sign-ups take turns, so that no two get one place. Gives the last place taken. */
async function lockPlaces(transaction: Database): Promise<number> {
  const { latest } = await transaction
    .insertInto('counter')
    .values({ name: 'waitlist', latest: 0 })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'waitlist' }))
    .returning('latest')
    .executeTakeFirstOrThrow();
  return latest;
}

export async function placesTaken(database: Database): Promise<number> {
  const row = await database
    .selectFrom('counter')
    .select('latest')
    .where('name', '=', 'waitlist')
    .executeTakeFirst();
  return row?.latest ?? 0;
}

export async function addDetails(
  database: Database,
  token: string,
  details: Partial<WaitlistDetails>,
): Promise<void> {
  const { numUpdatedRows } = await database
    .updateTable('waitlist')
    .set(details)
    .where('tokenHash', '=', hashOf(token))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new HttpError('not-found', 'No sign-up has this token.');
}

export function listWaitlist(database: Database): Promise<Omit<Tables['waitlist'], 'tokenHash'>[]> {
  return database
    .selectFrom('waitlist')
    .select(['email', 'place', 'offerUsd', 'fullName', 'weddingDate', 'phone', 'location'])
    .select(['additionalNotes', 'preferredStyle', 'referralSource', 'createdAt', 'invitedAt'])
    .orderBy('place')
    .execute();
}
