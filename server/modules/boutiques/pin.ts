import { pbkdf2, randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import type { PinReset } from '../../../src/domain/api/boutiques.ts';
import type { CommandOf } from '../../../src/domain/api/commands.ts';
import { PIN_HASH_BYTES, PIN_ITERATIONS, type PinHash } from '../../../src/domain/boutique/pin.ts';
import { newId } from '../../../src/domain/id.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HttpError } from '../../platform/http/http-error.ts';
import type { Services } from '../../services.ts';
import { passwordHashOf } from '../auth/passwords.ts';
import { notify } from '../notices/notify.ts';
import { changeAccount } from '../sync/change-account.ts';
import { readPin, requireOpenShop, saveShop } from './shops.ts';

const ISSUED_DIGITS = 6;

/** A change that was queued before a reset loses to it, and succeeds all the same so that it leaves the outbox. */
export async function setShopPin(
  transaction: Database,
  accountId: string,
  { pin, replaces }: CommandOf<'set-shop-pin'>,
): Promise<{ isSet: boolean }> {
  const shop = await requireOpenShop(transaction, accountId);
  const isSet = ((await readPin(transaction, accountId))?.salt ?? null) === replaces;
  if (isSet) await saveShop(transaction, shop, pin);
  return { isSet };
}

/** The session proves nothing here, since whoever holds the tablet has it. */
export async function resetOwnPin(
  services: Pick<Services, 'auth' | 'database' | 'feed'>,
  accountId: string,
  { pin, password }: PinReset,
): Promise<void> {
  await requireOpenShop(services.database, accountId);
  if (!(await passwordHashOf(services.database, accountId)))
    throw new HttpError('not-set-up', 'This account has no password. Please ask us to reset the PIN.');
  await services.auth.requirePassword(accountId, password);
  await changeAccount(services, accountId, (transaction) => replacePin(transaction, accountId, pin));
}

export async function replacePin(transaction: Database, accountId: string, pin: PinHash): Promise<void> {
  await saveShop(transaction, await requireOpenShop(transaction, accountId), pin);
  await notify(transaction, accountId, {
    kind: 'boutique',
    title: 'Your staff PIN has been reset',
    body: 'Each tablet takes the new PIN when it next connects. If you did not ask for this, please write to us.',
    path: '/boutique',
  });
}

export async function inventPin(): Promise<{ pin: string; hashed: PinHash }> {
  const pin = String(randomInt(10 ** ISSUED_DIGITS)).padStart(ISSUED_DIGITS, '0');
  const salt = newId(26);
  const hash = await promisify(pbkdf2)(pin, salt, PIN_ITERATIONS, PIN_HASH_BYTES, 'sha256');
  return { pin, hashed: { salt, iterations: PIN_ITERATIONS, hash: hash.toString('hex') } };
}
