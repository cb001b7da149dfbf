import type { Section } from '../article.ts';

export const COOKIE_POLICY: Section[] = [
  {
    id: 'cookies',
    title: 'Cookies',
    blocks: [
      'Every cookie is our own, and does a job you have asked for. None is for advertising, and none follows you to another site.',
      {
        table: {
          caption: 'Cookies',
          head: ['Name', 'What it does', 'Lasts'],
          rows: [
            ['toile.session_token', 'Keeps you signed in', '30 days, renewed as you visit'],
            ['toile.waiting', 'Signs you in here once you have confirmed your email', '1 day'],
            [
              'toile.state',
              'Checks that a sign-in with Google or Facebook began in this browser',
              '10 minutes',
            ],
            ['toile.guest', 'Counts one view of a shared link, and remembers your vote there', '180 days'],
            ['toile.currency', 'Shows prices in your currency', '1 year'],
            ['toile.site-pass', 'Remembers that you gave the site’s password, if it has one', '30 days'],
          ],
        },
      },
      'If you go to Google or Facebook to sign in, or to Stripe to pay, that site sets its own cookies there. None of them runs anything on our pages.',
    ],
  },
  {
    id: 'storage',
    title: 'Other storage',
    blocks: [
      'The studio works offline, so it keeps more in your browser than most sites.',
      {
        terms: [
          [
            'Your work',
            'Photos, drafts, designs, notices, your plan and whatever is waiting to be backed up. An account’s are removed when you sign out or delete it.',
          ],
          [
            'Forms',
            'What you have typed, until it is sent or you return after 24 hours; a form that is waiting for a connection; and your latest waitlist sign-up, so that you can add details to it.',
          ],
          [
            'Small preferences',
            'Such as who is signed in, your currency, which kind of picture you prefer, and the page to return to after signing in.',
          ],
          [
            'The app itself',
            'Its pages, fonts and pictures, and the models that find your shape in a photo.',
          ],
        ],
      },
    ],
  },
  {
    id: 'removing',
    title: 'Removing it',
    blocks: [
      'Clear this site’s data in your browser’s settings. That signs you out and deletes anything not yet backed up, so first check that the studio says Synced.',
      'With cookies blocked you cannot sign in or vote, or enter the site while it has a password.',
    ],
  },
];
