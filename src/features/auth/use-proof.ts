import { useState } from 'react';
import type { Account } from '../../domain/api/account.ts';
import { ApiError } from '../../local/api/api-error.ts';
import { authenticate } from '../../local/session/session.ts';

interface Proof {
  /** This is not the browser that asked for the mail, so the mail alone is not enough. */
  needsPassword: boolean;
  /** False if she must first be asked for her password. */
  prove(request: () => Promise<Account>): Promise<boolean>;
}

/** Signs her in by the link or code of a confirmation mail. */
export function useProof(): Proof {
  const [needsPassword, setNeedsPassword] = useState(false);

  async function prove(request: () => Promise<Account>): Promise<boolean> {
    try {
      await authenticate(request);
      return true;
    } catch (error) {
      if (needsPassword || !(error instanceof ApiError) || error.code !== 'wrong-password') throw error;
      setNeedsPassword(true);
      return false;
    }
  }

  return { needsPassword, prove };
}
