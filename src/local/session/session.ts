import type { Account } from '../../domain/api/account.ts';
import { guarded } from '../../domain/parser.ts';
import { requestAccount, requestSignOut } from '../api/auth-api.ts';
import { withLock } from '../device/lock.ts';
import { followSiteSettings } from '../site-settings.ts';
import { followSession, leaveAccount, openCurrent, peekCurrent } from '../store/current-store.ts';
import { clearAuthRedirect } from './auth-redirect.ts';
import { remembered } from './remembered.ts';
import { followOtherTabs, getSession, SIGNED_OUT, setSession } from './session-state.ts';

/** Held while the cookie is read or changed, so a slow answer cannot undo a later sign-in or sign-out. */
const COOKIE_LOCK = 'toile-session';
const LAST_SYNC_MS = 4000;

/** She has signed out, but the server has not heard yet. */
const signOutOwed = remembered(
  'toile.sign-out-owed',
  guarded((value): value is true => value === true),
);

let started = false;

/** Asks the server who is signed in, and keeps asking when it matters. The hooks call this. */
export function startSession(): void {
  if (started) return;
  started = true;
  followOtherTabs();
  followSession(checkSession);
  addEventListener('online', checkSession);
  document.addEventListener('visibilitychange', () => document.hidden || checkSession());
  void checkSession();
  followSiteSettings();
}

/** Clears the account from the device, in every tab. Unsynced work stays, locked until she returns. */
export async function signOut({ discardUnsynced = false } = {}): Promise<void> {
  const { status, account } = getSession();
  if (!account) return;
  if (status === 'signed-in' && navigator.onLine) {
    await peekCurrent()
      ?.workspace.isSynced(LAST_SYNC_MS)
      .catch(() => false);
  }
  signOutOwed.write(true);
  clearAuthRedirect();
  const leaving = leaveAccount(account.id, discardUnsynced);
  setSession(SIGNED_OUT);
  void checkSession();
  await leaving;
}

/** Runs a request that may set the cookie. If it names an account, resolves once the visitor's work is in it. */
export async function authenticate<Answer extends Account | undefined>(
  request: () => Promise<Answer>,
): Promise<Answer> {
  startSession();
  const account = await withLock(COOKIE_LOCK, async () => {
    await settleSignOut();
    const signedIn = await request();
    if (signedIn) enter(signedIn);
    return signedIn;
  });
  // She is signed in even if the store won't open; the screen that needs it says why.
  if (account) await openCurrent().catch(() => undefined);
  return account;
}

/** Only the server's word ends a session: with no answer, she stays as she was. */
export function checkSession(): Promise<void> {
  return withLock(COOKIE_LOCK, async () => {
    try {
      await settleSignOut();
      const before = getSession();
      const account = await requestAccount();
      if (signOutOwed.read() || getSession() !== before) return;
      if (account) enter(account);
      else setSession(before.account ? { status: 'expired', account: before.account } : SIGNED_OUT);
    } catch {
      if (getSession().status === 'loading') setSession(SIGNED_OUT);
    }
  });
}

function enter(account: Account): void {
  const previous = getSession().account;
  if (previous && previous.id !== account.id) leaveAccount(previous.id, false).catch(console.error);
  setSession({ status: 'signed-in', account });
}

async function settleSignOut(): Promise<void> {
  if (!signOutOwed.read()) return;
  await requestSignOut();
  signOutOwed.write(undefined);
}
