import { useSyncExternalStore } from 'react';
import { startSession } from '../session/session.ts';
import { getSession, onSessionChange, type Session } from '../session/session-state.ts';

export function useSession(): Session {
  return useSyncExternalStore(subscribe, getSession);
}

function subscribe(listener: () => void): () => void {
  startSession();
  return onSessionChange(listener);
}
