import { useState } from 'react';
import { ApiError } from '../../local/api/api-error.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { reasonFor } from '../forms/request-form.tsx';

export interface Request {
  busy: boolean;
  /** Why the last one failed. */
  problem: string | undefined;
  /** Never rejects. */
  run(work: (accountId: string) => Promise<unknown>): Promise<void>;
}

/** Something that the server must answer now. */
export function useRequest(): Request {
  const session = useSession();
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  return {
    busy: state.busy,
    problem: state.problem,
    async run(work): Promise<void> {
      setState({ busy: true });
      try {
        if (session.status !== 'signed-in')
          throw new ApiError('not-signed-in', 'Please sign in again first.');
        await work(session.account.id);
        setState({ busy: false });
      } catch (error) {
        setState({ busy: false, problem: reasonFor(error) });
      }
    },
  };
}
