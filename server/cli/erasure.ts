import { eraseAccount } from '../modules/erasure/erase-account.ts';
import { filesRoot } from '../platform/files/files-root.ts';
import type { Settings } from '../platform/settings.ts';
import { type Command, noSuchAccount, withDatabase } from './command.ts';

export const ERASURE_COMMANDS: Command[] = [
  {
    name: 'erase',
    operands: ['email'],
    summary: 'Delete an account for good, with its photos, links and forms',
    run: erase,
  },
];

async function erase(settings: Settings, [email = '']: string[]): Promise<void> {
  if (!(await withDatabase(settings, (database) => eraseAccount(database, filesRoot(settings), email)))) {
    throw noSuchAccount(settings, email);
  }
  console.log(`Erased the account of ${email}.`);
}
