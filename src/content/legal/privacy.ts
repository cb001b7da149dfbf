import type { Section } from '../article.ts';

export const PRIVACY_POLICY: Section[] = [
  {
    id: 'photos',
    title: 'Your photos',
    blocks: [
      'Your photo is read, and the gown is drawn, on your own device. Its location and other hidden details are removed before it is stored. It goes to no outside AI service, and the software trains nothing on it.',
      'Until you sign in, your photo and draft stay in your browser, and are deleted when you next open the studio if they are over 24 hours old. Once you sign in, they are backed up to your account on our server, so that your other devices can have them.',
    ],
  },
  {
    id: 'kept',
    title: 'What our server keeps',
    blocks: [
      {
        table: {
          caption: 'What our server keeps',
          head: ['When you', 'We keep', 'In order to'],
          rows: [
            [
              'Create an account',
              'Your name, email, a hash of your password, your plan and your currency',
              'Give you your own work',
            ],
            ['Sign in', 'The session, with your IP address and browser’s name', 'Keep you signed in'],
            [
              'Design',
              'Your photos, words, measurements, gowns and pictures, and monthly counts',
              'Back them up, and apply your plan',
            ],
            [
              'Use the studio',
              'Events such as “design completed”, downloads and shares, and the name, size and type of a photo’s file',
              'Learn what works and what fails',
            ],
            [
              'Share a link',
              'Its gowns and caption, a count of views, and your guests’ names, votes and comments',
              'Show it, and bring you their answers',
            ],
            [
              'Report an issue or ask for a quote',
              'Your message, your email and the design it concerns',
              'Reply to you',
            ],
            [
              'Join the waitlist',
              'Your email, your place, any offer, and the details you choose to add',
              'Write to you, and honour the offer',
            ],
            ['Write to us', 'Your name, email, message and any business you name', 'Reply to you'],
          ],
        },
      },
      'Waitlist sign-ups are also counted by the day, with nothing that identifies you. The server’s log holds the path, result and duration of a request, and not its query or contents. Your IP address is held in memory briefly, to limit repeated requests.',
    ],
  },
  {
    id: 'seen',
    title: 'Who can see it',
    blocks: [
      {
        terms: [
          ['The people who run this site', 'They can reach what is on the server, including your photos.'],
          [
            'Anyone with a link you made',
            'They see its gowns and caption, on a dress form of your proportions unless you chose yourself. A pattern taken from an inspiration photo goes with the gown, as a small square of that skirt. Your trusted circle also sees your first name.',
          ],
          [
            'Anyone, if you open a public profile',
            'They see your first name and your open share links. It is off until you turn it on.',
          ],
          [
            'Other companies',
            'The software loads no advertising, tracker or font from another site. If this site is set to look up your country to choose a currency, your IP address is sent to that service. If its operator adds an analytics tag, that is told which pages are viewed and that a sign-up happened, never your email.',
          ],
        ],
      },
    ],
  },
  {
    id: 'keeping',
    title: 'How long it is kept',
    blocks: [
      'What is on the server stays until it is deleted. Deleting a design removes it from your account and closes its links, but photos and picture files already backed up stay on the server until we erase them at your request.',
      'Signing out removes your account’s work from that browser. If some has yet to be backed up, you choose whether to keep it there. [The cookie policy](/cookie-policy) lists the rest of what your browser holds.',
    ],
  },
  {
    id: 'choices',
    title: 'Your choices',
    blocks: [
      'You can export your work, delete designs, revoke links and close your public profile yourself.',
      'To see or correct what we hold, leave the waitlist, or have your account and photos erased, [write to us](/contact) and choose “My data”.',
      'The studio is for adults. Add only photos of yourself, or of an adult who has agreed.',
    ],
  },
];
