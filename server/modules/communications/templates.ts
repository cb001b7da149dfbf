import { invitationTo } from '../../../src/domain/forms/replies.ts';
import {
  confirmationLetter,
  emailChangedLetter,
  passwordChangedLetter,
  resetLetter,
} from '../auth/letters.ts';
import type { Letter } from '../mail/letter.ts';
import { techPackLetter } from '../makers/letter.ts';

export interface MailTemplate {
  label: string;
  occasion: string;
  example: Pick<Letter, 'subject' | 'paragraphs' | 'action' | 'code' | 'footnote'>;
  /** Each letter has its own {title} and {details}, and staff write around them. Otherwise they write it all. */
  varies: boolean;
  /** It goes to the holder of an account, so {name} is known and is hers. */
  isNamed: boolean;
}

const NOBODY = { to: '' };
const PROOF = { id: '', token: '', code: '123456', expiresAt: '' };

function notice(label: string, occasion: string, subject: string, ...paragraphs: string[]): MailTemplate {
  const action = { label: 'View in your account', path: '' };
  return { label, occasion, example: { subject, paragraphs, action }, varies: true, isNamed: true };
}

/** By the `kind` of the letters that each one words. */
export const TEMPLATES: Record<string, MailTemplate> = {
  'email-confirmation': {
    label: 'Confirm an address',
    occasion: 'She signs up, or gives a new address.',
    example: confirmationLetter(NOBODY, PROOF),
    varies: false,
    isNamed: false,
  },
  'password-reset': {
    label: 'Reset a password',
    occasion: 'She has forgotten her password.',
    example: resetLetter(NOBODY, PROOF),
    varies: false,
    isNamed: true,
  },
  'password-changed': {
    label: 'Password changed',
    occasion: 'She changes her password.',
    example: passwordChangedLetter(NOBODY),
    varies: false,
    isNamed: true,
  },
  'email-changed': {
    label: 'Address changed',
    occasion: 'To her old address, once she confirms a new one.',
    example: emailChangedLetter(NOBODY, 'new@example.com'),
    varies: true,
    isNamed: true,
  },
  quote: notice(
    'News of a quote',
    'Her quote is received, answered or closed.',
    'Quote requested',
    'This is about your quote Q-EXAMPLE.',
  ),
  order: notice(
    'News of an order',
    'Her order moves on, or is paid or refunded.',
    'Order placed',
    'This is about your order T-EXAMPLE.',
  ),
  message: notice(
    'A reply from the atelier',
    'She has a reply that she has not read.',
    'A new message from the atelier',
    'About your order T-EXAMPLE:',
    'The start of the reply.',
  ),
  notice: notice(
    'Other notices',
    'Her plan, payments, credit or boutique.',
    'Your free trial has ended',
    'You are on the Free plan. Everything you made is still yours.',
  ),
  'waitlist-invitation': {
    label: 'Waitlist invitation',
    occasion: 'Staff invite her from the waitlist.',
    example: { ...invitationTo('the atelier', null), action: { label: 'Create your account', path: '' } },
    varies: true,
    isNamed: false,
  },
  'inquiry-answer': {
    label: 'Answer to an inquiry',
    occasion: 'Staff answer the contact or collaborate form.',
    example: { subject: 'Your message to the atelier', paragraphs: ['The answer that staff typed.'] },
    varies: true,
    isNamed: false,
  },
  'tech-pack': {
    label: 'Tech pack to a maker',
    occasion: 'Staff send an approved tech pack.',
    example: techPackLetter(
      '',
      { number: 'T-EXAMPLE', deliveryDate: '2030-06-01' },
      { revision: 1, note: '' },
    ),
    varies: true,
    isNamed: false,
  },
};

export function templateIdOf({ kind, isNotice }: Letter): string {
  return isNotice && !Object.hasOwn(TEMPLATES, kind) ? 'notice' : kind;
}
