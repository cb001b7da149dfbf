import type { Section } from '../article.ts';

export const SECURITY_POLICY: Section[] = [
  {
    id: 'protection',
    title: 'How you are protected',
    blocks: [
      {
        terms: [
          ['Passwords', 'Stored only as a salted hash. Repeated attempts to sign in are limited.'],
          [
            'Sessions',
            'Held in a cookie that scripts cannot read, and ended on the server when you sign out. You can sign out your other devices, and changing your password does so too.',
          ],
          [
            'Links and codes by email',
            'Each works once, and expires. Once the email is sent we keep only a hash of it.',
          ],
          ['Payments', 'A card is only ever typed on Stripe’s page, so its number never reaches us.'],
          [
            'Your work',
            'The server checks whose it is on every request. Your stored pictures open by signed addresses that last an hour.',
          ],
          [
            'Shared links',
            'Too long to guess, and checked each time they are opened, so that revoking one closes it.',
          ],
          ['This site', 'Your browser is told to run only our own scripts, and to connect only to us.'],
        ],
      },
    ],
  },
  {
    id: 'limits',
    title: 'Where that ends',
    blocks: [
      {
        list: [
          'The software does not itself encrypt what is stored, on the server or in your browser. Sign out on a shared computer.',
          'Your connection is private only when the address begins with https.',
          'Anyone who is given one of your links can open it and pass it on.',
          'Whoever can read your email can reset your password, and staff can issue a link that does. Guard your Google or Facebook account too, if you sign in with it.',
          'There is no second step at sign-in, so choose a long password that you use nowhere else.',
        ],
      },
    ],
  },
  {
    id: 'reporting',
    title: 'Reporting a weakness',
    blocks: [
      '[Write to us](/contact) and choose “A security concern”. Say what you found and how to repeat it, and leave out passwords and other people’s data.',
      'Please test only with your own account, avoid disrupting the site, and give us time to mend the fault before making it public.',
    ],
  },
];
