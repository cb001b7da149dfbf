import { Dexie } from 'dexie';
import { AccountApi } from '../src/local/api/account-api.ts';
import { needsSignIn } from '../src/local/api/api-error.ts';
import { requestAccount } from '../src/local/api/auth-api.ts';
import { sameOrigin } from '../src/local/api/request.ts';
import { accountDatabase } from '../src/local/device/database-names.ts';
import { openDeviceDatabase } from '../src/local/device/device-database.ts';
import { drainOutbox } from '../src/local/device/outbox.ts';

/** Sends the outbox of the account whose cookie the browser holds. Rejecting makes the browser try again later. */
export async function drainSignedInOutbox(): Promise<void> {
  const account = await requestAccount();
  if (!account || !(await Dexie.exists(accountDatabase(account.id)))) return;
  const device = await openDeviceDatabase(accountDatabase(account.id));
  try {
    await drainOutbox(device, new AccountApi(sameOrigin, account.id));
  } catch (error) {
    if (!needsSignIn(error)) throw error;
  } finally {
    device.close();
  }
}
