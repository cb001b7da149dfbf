import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { normaliseEmail } from '../../../src/domain/forms/fields.ts';
import type { Database } from '../../platform/database/tables.ts';
import { findAccountId } from '../auth/find-account.ts';
import { dropIdleOptOuts } from '../communications/opt-outs.ts';
import { forgetSender } from '../forms/forget.ts';
import type { Owner } from '../personal-data/owner.ts';
import { abandonJobs } from '../photoreal/jobs/end-job.ts';
import { pictureFolder } from '../pictures/picture-folder.ts';

/** Deletes an account, its files and what its address sent through the forms. False if no account has the address. */
export async function eraseAccount(database: Database, filesRoot: string, email: string): Promise<boolean> {
  const id = await findAccountId(database, email);
  if (id) await eraseOwner(database, filesRoot, { id, provenEmail: email });
  return id !== undefined;
}

export async function eraseOwner(
  database: Database,
  filesRoot: string,
  { id, provenEmail }: Owner,
): Promise<void> {
  // Her devices stop uploading first. Her row goes last, so that an erasure cut short can be run again.
  await database.deleteFrom('session').where('userId', '=', id).execute();
  await abandonJobs(database, id);
  await rm(join(filesRoot, pictureFolder(id)), { recursive: true, force: true });
  if (provenEmail) {
    await forgetSender(database, provenEmail);
    // Letters from before she had the account do not name it.
    await database.deleteFrom('mail').where('recipient', '=', normaliseEmail(provenEmail)).execute();
  }
  // Every table of hers cascades from this one.
  await database.deleteFrom('user').where('id', '=', id).execute();
  await dropIdleOptOuts(database);
}
