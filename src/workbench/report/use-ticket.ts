import { useState } from 'react';
import type { CommandOf } from '../../domain/api/commands.ts';
import { newId } from '../../domain/id.ts';
import type { LocalStore } from '../../local/store/local-store.ts';

interface Ticket {
  send(command: CommandOf<'report-issue'>): void;
  /** Shows what is wrong with the form. */
  refuse(problem: string): void;
  busy: boolean;
  problem: string | null;
  /** Its key in the outbox, once it is queued. */
  sentKey: string | null;
}

/** One form's message to the studio. It has one key, so pressing Send twice opens one ticket. */
export function useTicket(store: LocalStore, failureMessage: string): Ticket {
  const [key] = useState(() => newId());
  const [state, setState] = useState<'writing' | 'queuing' | 'queued'>('writing');
  const [problem, setProblem] = useState<string | null>(null);
  return {
    busy: state === 'queuing',
    problem,
    sentKey: state === 'queued' ? key : null,
    refuse: setProblem,
    send(command): void {
      setProblem(null);
      setState('queuing');
      store.send(command, key).then(
        () => setState('queued'),
        (error: unknown) => {
          console.error(error);
          setProblem(failureMessage);
          setState('writing');
        },
      );
    },
  };
}
