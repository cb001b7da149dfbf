import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH } from '../../../src/domain/api/sign-in.ts';
import { newId } from '../../../src/domain/id.ts';
import type { ProofPurpose } from '../../platform/database/tables/accounts.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY_MS, millisOf, timestamp } from '../../platform/database/time.ts';
import { HttpError } from '../../platform/http/http-error.ts';

export const CODE_MINUTES = 30;
const MOST_GUESSES = 5;

export const PROOF_LIFE_MS: Record<ProofPurpose, number> = {
  'sign-up': DAY_MS,
  confirmed: 30 * 60_000,
  'new-email': DAY_MS,
  reset: 60 * 60_000,
  'staff-reset': DAY_MS,
};

/** A link and a code that work once, and show that whoever has one can read an address's mail. */
export type Proof = Tables['emailProof'];
type ProofRequest = Pick<Proof, 'purpose' | 'email'> &
  Partial<Pick<Proof, 'id' | 'accountId' | 'name' | 'passwordHash'>>;

export interface IssuedProof {
  id: string;
  token: string;
  code: string;
  expiresAt: string;
}

const digest = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** Replaces any earlier proof for the same purpose. */
export async function issueProof(database: Database, request: ProofRequest): Promise<IssuedProof> {
  const { id = newId(), purpose, email, accountId = null, name = null, passwordHash = null } = request;
  const token = randomBytes(32).toString('base64url');
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  const expiresAt = timestamp(Date.now() + PROOF_LIFE_MS[purpose]);
  const secrets = { linkHash: digest(token), codeHash: digest(code), guesses: 0, sentAt: timestamp() };
  const row = { id, purpose, subject: accountId ?? email, accountId, email, name, passwordHash, expiresAt };
  await database
    .insertInto('emailProof')
    .values({ ...row, ...secrets })
    .onConflict((conflict) => conflict.columns(['subject', 'purpose']).doUpdateSet({ ...row, ...secrets }))
    .execute();
  return { id, token, code, expiresAt };
}

export function findProof(
  database: Database,
  purposes: ProofPurpose[],
  by: { id: string } | { subject: string } | { linkHash: string },
): Promise<Proof | undefined> {
  return database
    .selectFrom('emailProof')
    .selectAll()
    .where((where) => where.and(by))
    .where('purpose', 'in', purposes)
    .where('expiresAt', '>', timestamp())
    .executeTakeFirst();
}

export async function proofOfLink(
  database: Database,
  purposes: ProofPurpose[],
  token: string,
): Promise<Proof> {
  const proof = await findProof(database, purposes, { linkHash: digest(token) });
  if (!proof) throw expiredLink();
  return proof;
}

export function accountOfProof({ accountId, purpose }: Proof): string {
  if (!accountId) throw new Error(`A proof for ${purpose} has no account`);
  return accountId;
}

/** Call it outside a transaction, whose rollback would give a wrong guess back. */
export async function checkCode(database: Database, proof: Proof, code: string): Promise<void> {
  const { numUpdatedRows } = await database
    .updateTable('emailProof')
    .set((column) => ({ guesses: column('guesses', '+', 1) }))
    .where('linkHash', '=', proof.linkHash)
    .where('guesses', '<', MOST_GUESSES)
    .executeTakeFirst();
  if (!numUpdatedRows || Date.now() > millisOf(proof.sentAt) + CODE_MINUTES * 60_000) throw expiredCode();
  if (digest(code) !== proof.codeHash) {
    throw new HttpError('wrong-code', 'That is not the code. Please check our latest email.');
  }
}

/** Of two requests with one proof, only one gets past this. */
export async function spendProof(transaction: Database, { linkHash }: Proof): Promise<void> {
  const spent = await transaction
    .deleteFrom('emailProof')
    .where('linkHash', '=', linkHash)
    .executeTakeFirst();
  if (!spent.numDeletedRows) throw expiredLink();
}

/** After a change of password or address, nothing that was sent before it opens the account. */
export async function cancelProofs(transaction: Database, accountId: string): Promise<void> {
  await transaction.deleteFrom('emailProof').where('accountId', '=', accountId).execute();
}

export async function sweepProofs(database: Database): Promise<void> {
  await database.deleteFrom('emailProof').where('expiresAt', '<=', timestamp()).execute();
}

export function expiredCode(): HttpError {
  return new HttpError(
    'wrong-code',
    'This code no longer works. Open the link in the email, or ask for a new one.',
  );
}

function expiredLink(): HttpError {
  return new HttpError(
    'expired-link',
    'This link has expired, was already used, or was replaced by a newer one.',
  );
}
