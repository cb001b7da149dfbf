import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '../../platform/database/tables.ts';
import { findAccountId } from '../auth/find-account.ts';
import { forgetSender } from '../forms/forget.ts';
import { pictureFolder } from '../pictures/picture-folder.ts';

/** Deletes an account, its files and what its address sent through the forms. False if no account has the address. */
export async function eraseAccount(database: Database, filesRoot: string, email: string): Promise<boolean> {
  const accountId = await findAccountId(database, email);
  if (!accountId) return false;
  // Her devices stop uploading first. Her row goes last, so that an erasure cut short can be run again.
  await database.deleteFrom('session').where('userId', '=', accountId).execute();
  await rm(join(filesRoot, pictureFolder(accountId)), { recursive: true, force: true });
  await forgetSender(database, email);
  // Every table of hers cascades from this one.
  await database.deleteFrom('user').where('id', '=', accountId).execute();
  return true;
}
