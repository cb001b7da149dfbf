import type { Section } from '../article.ts';

export const PRIVACY_POLICY: Section[] = [
  {
    id: 'photos',
    title: 'Your photos',
    blocks: [
      'Your photo is read, and the gown is drawn, on your own device. Its location and other hidden details are removed before it is stored. The software trains nothing on it, and it goes to no outside AI service unless you agree to photoreal pictures.',
      'Until you sign in, your photo and draft stay in your browser, and are deleted when you next open the studio if they are over 24 hours old. Once you sign in, they are backed up to your account on our server, so that your other devices can have them.',
      'If this site offers photoreal pictures, you are first told who makes them, and asked. Once you agree, each new design and each edit in words sends that provider your photo, our drawings of you, your words, and any inspiration photos or venue in the design. It is never sent your name or email. You can withdraw in [your account](/account), but that cannot recall what was already sent.',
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
              'Sign in with Google or Facebook',
              'The name and email they give us, and their id for you',
              'Know you when you return',
            ],
            [
              'Take a plan',
              'Your subscription, payments, invoices and credit, but never a card’s number',
              'Bill you correctly',
            ],
            [
              'Hear from us',
              'The notices on your dashboard. Of an email: its words until it is sent, then its address, kind and outcome for 30 days. Whether you have stopped our news, and any reminder that staff keep about you',
              'Tell you about your account, and send news and offers until you stop them',
            ],
            [
              'Design',
              'Your photos, words, measurements, gowns and pictures, and monthly counts',
              'Back them up, and apply your plan',
            ],
            [
              'Ask for photoreal pictures',
              'Your agreement, the pictures, the words sent for them, and the outcome of each request',
              'Show them, and apply your plan',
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
            ['Report an issue', 'Your message, your email and the design it concerns', 'Reply to you'],
            [
              'Ask for a quote, or order',
              'A copy of the design and its pictures, your measurements, date, budget, address and notes, your payments, and any claim with its photos',
              'Price, make and deliver your gown',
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
            'An image provider',
            'Only if this site offers photoreal pictures and you agree. It keeps what it is sent under its own terms, which we summarise when we ask you. Deleting a photo or your account here does not delete its copy.',
          ],
          [
            'The workroom that makes your gown',
            'Once you approve the tech pack of an order, it is sent that PDF, with your name, measurements and the pictures of your design. Deleting your account here does not delete its copy.',
          ],
          [
            'Our mail provider',
            'If this site sends email, the service that carries it sees your address and the message. Our emails have no tracking pictures or tracked links of ours.',
          ],
          [
            'Google or Facebook',
            'Only if you choose to sign in with one. It learns that you use this site. We send it none of your work, and keep no access to your account there.',
          ],
          [
            'Stripe',
            'If this site takes cards, you pay on Stripe’s own page. We give it your name, email, account id and plan. It keeps its own records of payments, under its own policy.',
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
      'What is on the server stays until it is deleted. Deleting a design removes it from your account and closes its links, but photos and picture files already backed up stay on the server until you delete the photo or your account.',
      'Deleting a photo deletes the pictures of you made from it, and closes the links that show them. Your gowns stay, on a figure. If you are offline, the server’s copy goes when you reconnect.',
      'Deleting your account ends any paid plan, and erases your details, work and files from the server and the browser you are using. Another device keeps its copy until you sign out there. A log of what staff did to the account remains, and any backup of the server holds your data until it is replaced.',
      'Signing out removes your account’s work from that browser. If some has yet to be backed up, you choose whether to keep it there. [The cookie policy](/cookie-policy) lists the rest of what your browser holds.',
    ],
  },
  {
    id: 'choices',
    title: 'Your choices',
    blocks: [
      'On [your profile](/dashboard/profile) you can download everything we hold for your account, delete a photo, or delete the account. You can also change your name and email, delete designs, revoke links and close your public profile yourself.',
      'Your waitlist entry and contact-form messages count as your account’s once you have confirmed your email address. Otherwise, or for anything else, [write to us](/contact) and choose “My data”.',
      'The studio is for adults. Add only photos of yourself, or of an adult who has agreed.',
    ],
  },
];
