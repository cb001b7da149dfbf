import { useSyncExternalStore } from 'react';
import { startSession } from '../session/session.ts';
import { getSession, LOADING, onSessionChange, type Session } from '../session/session-state.ts';

export function useSession(): Session {
  return useSyncExternalStore(subscribe, getSession, () => LOADING);
}

function subscribe(listener: () => void): () => void {
  startSession();
  return onSessionChange(listener);
}
