import type { SiteSettings } from '../../domain/site-settings.ts';
import type { Article } from '../article.ts';
import { PROMISES_NOTE } from '../legal/legal.ts';

export function guarantee({ claims }: SiteSettings): Article {
  return {
    eyebrow: 'Satisfaction guarantee',
    title: 'The gown you agreed to',
    lead: `If your gown is not as we agreed, we will put it right, or refund up to ${claims.refundPercent}% of your purchase.`,
    look: 'quiet-grace',
    templateNote: PROMISES_NOTE,
    sections: [
      {
        id: 'covered',
        title: 'What it covers',
        blocks: [
          {
            terms: [
              ['The design', 'The cut, cloth or details differ from those in the quote you accepted.'],
              ['The fit', 'The gown was not made to the measurements you confirmed.'],
              ['The making', 'There is a fault in the cloth or the sewing, or the gown arrived damaged.'],
            ],
          },
        ],
      },
      {
        id: 'limits',
        title: 'What it cannot cover',
        blocks: [
          {
            list: [
              'A change in your measurements after you confirmed them. Tell us early, and we will say what can still be done.',
              'The ordinary [differences between a preview and real cloth](/ai-disclaimer), such as the exact shade on your screen.',
              'Wear, cleaning or alterations by someone else.',
            ],
          },
          'The guarantee adds to your rights under consumer law, and takes none away.',
        ],
      },
      {
        id: 'claiming',
        title: 'How to claim',
        blocks: [
          'Open [your order](/dashboard/orders) and choose Claim the guarantee as soon as you have tried the gown on, and before wearing or altering it. Say what is wrong and when you need it, and add photos. Our answer appears on the order.',
          'We then agree the remedy with you: an alteration, a remake or a refund. The amount of a refund depends on the fault, and on whether you keep the gown.',
        ],
      },
    ],
  };
}
