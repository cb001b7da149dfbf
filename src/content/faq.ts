import { TRIAL_DAYS } from '../domain/billing.ts';
import { limitsOf, UNLIMITED } from '../domain/plans.ts';
import type { SiteSettings } from '../domain/site-settings.ts';
import type { Opening, Text } from './article.ts';

export interface FaqSection {
  id: string;
  title: string;
  questions: [question: string, answer: Text][];
}

export const FAQ_OPENING: Opening = {
  eyebrow: 'FAQ',
  title: 'Questions, answered',
  lead: 'On photos, privacy, plans, and having your gown made.',
};

function upTo(limit: number, noun: string): string {
  return `${limit === UNLIMITED ? 'unlimited' : limit} ${noun}${limit === 1 ? '' : 's'}`;
}

export function faqSections({ claims, planLimits }: SiteSettings): FaqSection[] {
  const free = limitsOf('free', planLimits);
  return [
    {
      id: 'designing',
      title: 'Designing',
      questions: [
        [
          'What kind of photo do I need?',
          'One of you standing and facing the camera, from head to feet, in close-fitting clothes. JPG, PNG, WebP and HEIC all work. If it is over 10 MB, we offer to shrink it.',
        ],
        [
          'Can I design without a photo?',
          'Yes. Choose a figure of your height, size and skin tone, and the gown is drawn on that.',
        ],
        [
          'How true is the preview?',
          'It is a drawing of your design on your shape: good for judging line, proportion and colour, but not a photograph of finished cloth. [Read how previews are made](/ai-disclaimer).',
        ],
        [
          'How can you show the back from a photo of the front?',
          'The back is an illustration of your figure. Add a photo of yourself from behind, and it is drawn on that instead.',
        ],
        [
          'Can I design a modest gown?',
          'Yes. Ask for a high neck, long sleeves, an opaque lining or a headscarf, in words or from the pictured choices.',
        ],
        [
          'Does it work offline?',
          'Yes, once you have signed in and the studio has been downloaded. Your work is saved on your device and backed up when you reconnect.',
        ],
      ],
    },
    {
      id: 'privacy',
      title: 'Your privacy',
      questions: [
        [
          'Who can see my photo?',
          'It is read on your own device. When you sign in, it is backed up to your account on our server, which only the people who run this site can reach. It goes to an image provider only if you are offered photoreal pictures and agree. No other visitor sees you unless you share a picture of yourself. [Read the privacy policy](/privacy-policy).',
        ],
        [
          'Will you retouch me?',
          'We replace your clothes with the gown, and draw any skin that they covered. We never slim you, lighten your skin or change your face.',
        ],
        [
          'Can I take back a link I have shared?',
          'Yes, from Trusted circle in your dashboard. The link then stops opening, though nothing can recall a picture that someone has already saved.',
        ],
      ],
    },
    {
      id: 'plans',
      title: 'Plans',
      questions: [
        [
          'Is it free?',
          `The free plan gives you ${upTo(free.render, 'new design')} and ${upTo(free['change-request'], 'edit')} in your own words each month. [Compare the plans](/pricing).`,
        ],
        [
          'What uses my allowance?',
          'Generating a new design, asking for a change in words, and saving a hi-res picture or a video. The pictured controls, undo and anything that fails are free. Allowances renew on the first of the month.',
        ],
        [
          'How do I change my plan?',
          'Choose one on [the pricing page](/pricing). [Billing](/dashboard/billing) shows your plan, invoices and credit, and how to change or end it. A plan that you end stays yours until the end of the month you paid for.',
        ],
        [
          'Can I try a paid plan?',
          `Yes, free for ${TRIAL_DAYS} days, once for each account. Before it starts, we tell you whether a card is needed and what happens when it ends.`,
        ],
      ],
    },
    {
      id: 'ordering',
      title: 'Having it made',
      questions: [
        [
          'How do I order my gown?',
          'On a paid plan, open your design and choose Get Quote. Our answer appears under [My Orders](/dashboard/orders), and nothing is made or charged until you accept.',
        ],
        [
          'What will it cost, and how long will it take?',
          'Both depend on the cloth, the volume of the skirt and the handwork, so both are stated in your quote. Tell us your date when you ask. [Read about shipping](/shipping).',
        ],
        [
          'Is my photo enough to make it fit?',
          'No. A photo is enough for a preview, but a gown is cut to measurements taken with a tape. [Here is how to take them](/blog/taking-your-measurements).',
        ],
        [
          'What if it is not right?',
          `If the gown is not as we agreed, we put it right or refund up to ${claims.refundPercent}% of your purchase. [Read the guarantee](/satisfaction-guarantee).`,
        ],
      ],
    },
  ];
}
