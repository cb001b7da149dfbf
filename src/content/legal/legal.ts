import type { Opening } from '../article.ts';

export const POLICIES = {
  '/privacy-policy': {
    eyebrow: 'Legal',
    title: 'Privacy Policy',
    lead: 'What is kept of your photos and details, where it is kept, and who can see it.',
  },
  '/terms-of-service': {
    eyebrow: 'Legal',
    title: 'Terms of Service',
    lead: 'The terms for using the studio, and for orders, shipping and returns.',
  },
  '/cookie-policy': {
    eyebrow: 'Legal',
    title: 'Cookie Policy',
    lead: 'Everything this site stores in your browser, and why.',
  },
  '/security-policy': {
    eyebrow: 'Legal',
    title: 'Security Policy',
    lead: 'How your account is protected, where that protection ends, and how to report a weakness.',
  },
  '/ai-disclaimer': {
    eyebrow: 'Legal',
    title: 'AI Disclaimer',
    lead: 'How a preview is made, and how a finished gown can differ from one.',
  },
} as const satisfies Record<string, Opening>;

export type PolicyPath = keyof typeof POLICIES;

export const POLICY_PATHS = Object.keys(POLICIES) as PolicyPath[];

export const LEGAL_OPENING: Opening = {
  eyebrow: 'Legal',
  title: 'Legal Center',
  lead: 'Our terms and policies, in plain words.',
};

export const TEMPLATE_NOTE = {
  title: 'Template for the operator’s review',
  text: 'This describes what the software does. The business that runs this site must check it against its own practice and the law where it trades. It is not legal advice.',
};

/** For a page of promises that the software has no part in keeping. */
export const PROMISES_NOTE =
  'These are suggested terms. The business that runs this site must check them against its own practice and the law where it trades.';
