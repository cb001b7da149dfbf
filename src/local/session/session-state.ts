import { z } from 'zod';
import { type Account, accountSchema } from '../../domain/api/account.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { remembered } from './remembered.ts';

/** 'expired': the server wants a new sign-in. Her work stays open on the device and waits to be sent. */
export type Session =
  { status: 'loading' | 'signed-out'; account: null } | { status: 'signed-in' | 'expired'; account: Account };

export const SIGNED_OUT: Session = { status: 'signed-out', account: null };

/** Kept for the first paint and for starting offline. The cookie is what proves who she is. */
const stored = remembered(
  'toile.session',
  z.object({ status: z.enum(['signed-in', 'expired']), account: accountSchema }),
);

const listeners = new Set<() => void>();
let session: Session = stored.read() ?? { status: 'loading', account: null };

export function getSession(): Session {
  return session;
}

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes the session in every tab. */
export function setSession(next: Session): void {
  stored.write(next.account ? next : undefined);
  announce(next);
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key === stored.key) announce(stored.read() ?? SIGNED_OUT);
  });
}

function announce(next: Session): void {
  if (sameJson(next, session)) return;
  session = next;
  for (const listener of listeners) listener();
}
