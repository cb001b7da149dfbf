import type { SiteSettings } from '../../domain/site-settings.ts';
import type { Section } from '../article.ts';

export function termsOfService({ brand, claims }: SiteSettings): Section[] {
  return [
    {
      id: 'account',
      title: 'Your account',
      blocks: [
        `These terms apply when you use ${brand.name}. You must be an adult to create an account. Give an email address at which we can reach you, and keep your password to yourself.`,
      ],
    },
    {
      id: 'content',
      title: 'Your photos and designs',
      blocks: [
        'Your photos and words remain yours. You allow us to store and show them only to run the studio for you, as [the privacy policy](/privacy-policy) describes. You may keep and share the pictures you make.',
        'You agree not to:',
        {
          list: [
            'add a photo of a child, or of anyone who has not agreed;',
            'use a picture to mislead, harass or embarrass someone;',
            'ask us to make a copy of a design that the law protects;',
            'try to reach another person’s account, or disrupt the site.',
          ],
        },
        'We may close an account or a link that breaks these terms.',
      ],
    },
    {
      id: 'plans',
      title: 'Plans and offers',
      blocks: [
        'Each [plan](/pricing) has monthly allowances, which renew on the first of the month (UTC) and do not carry over.',
        'An account may have one free trial. A plan paid by card renews each month until you cancel it in [Billing](/dashboard/billing), and then lasts to the end of the period. A plan paid directly to the studio starts when we confirm the payment, and does not renew by itself.',
        'Prices are set in US dollars, and converted for other currencies. You see the sum and its currency before you pay. A waitlist offer belongs to the address that earned it, in the order that sign-ups reached our server, and counts towards a gown.',
      ],
    },
    {
      id: 'previews',
      title: 'Previews',
      blocks: [
        'A preview is an illustration, and neither an offer to sell nor a promise of fit. [The AI disclaimer](/ai-disclaimer) says how it can differ from a finished gown.',
      ],
    },
    {
      id: 'orders-shipping-returns',
      title: 'Orders, shipping and returns',
      blocks: [
        {
          terms: [
            [
              'Orders',
              'Asking for a quote commits you to nothing. An order begins when you accept a written quote, which states the design, measurements, price, payment and delivery date.',
            ],
            [
              'Changes',
              'Tell us as early as you can. Once cloth is bought or cut, a change or cancellation may carry a cost, which we will tell you first.',
            ],
            [
              'Shipping',
              'We deliver to the address you confirm, at the cost in your quote. [Read about shipping](/shipping).',
            ],
            [
              'Returns',
              `A gown made for you cannot be returned for a change of mind. If it is not as agreed, [our guarantee](/satisfaction-guarantee) provides an alteration, a remake or a refund of up to ${claims.refundPercent}%.`,
            ],
          ],
        },
      ],
    },
    {
      id: 'responsibility',
      title: 'Our responsibility',
      blocks: [
        'We cannot promise that the studio will always be available, or will work on every device. Work that has not been backed up exists only in your browser, and is lost if its storage is cleared.',
        'Nothing here limits a right that consumer law gives you. If these terms change, an order keeps the terms under which it was placed.',
      ],
    },
  ];
}
