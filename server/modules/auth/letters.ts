import type { Letter } from '../mail/letter.ts';
import { CODE_MINUTES, type IssuedProof, PROOF_LIFE_MS } from './proofs.ts';

const IF_NOT_YOU = 'If this was not you, please contact us straight away.';

type Addressee = Pick<Letter, 'to' | 'accountId'>;

export const resetPath = (token: string): string => `/reset-password?token=${token}`;

/** Anyone can have this sent to any address, so it repeats nothing that they typed. */
export function confirmationLetter(addressee: Addressee, { token, code }: IssuedProof): Letter {
  return {
    ...addressee,
    kind: 'email-confirmation',
    subject: 'Confirm your email address',
    paragraphs: [
      'Please confirm that this address is yours: open the link, or type the code where you asked for it.',
    ],
    action: { label: 'Confirm my email', path: `/confirm-email?token=${token}` },
    code,
    footnote: `The link works for a day and the code for ${CODE_MINUTES} minutes. Never pass either on. If you did not ask for this, there is nothing to do.`,
    lifeMs: PROOF_LIFE_MS['sign-up'],
  };
}

export function resetLetter(addressee: Addressee, { token }: IssuedProof): Letter {
  return {
    ...addressee,
    kind: 'password-reset',
    subject: 'Reset your password',
    paragraphs: ['Choose a new password, and your designs will be just as you left them.'],
    action: { label: 'Choose a new password', path: resetPath(token) },
    footnote: 'The link works once, for an hour. If you did not ask for it, your password stays as it is.',
    lifeMs: PROOF_LIFE_MS.reset,
  };
}

export function passwordChangedLetter(addressee: Addressee): Letter {
  return {
    ...addressee,
    kind: 'password-changed',
    subject: 'Your password was changed',
    paragraphs: ['Your account has a new password, and your other devices have been signed out.', IF_NOT_YOU],
  };
}

export function emailChangedLetter(addressee: Addressee, newEmail: string): Letter {
  return {
    ...addressee,
    kind: 'email-changed',
    subject: 'Your email address was changed',
    paragraphs: [`Your account now uses ${newEmail} in place of this address.`, IF_NOT_YOU],
  };
}
