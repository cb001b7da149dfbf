import type { Article } from '../article.ts';
import { PROMISES_NOTE } from '../legal/legal.ts';

export const SHIPPING: Article = {
  eyebrow: 'Shipping',
  title: 'From our hands to your door',
  lead: 'Every gown is made to order, so its delivery is agreed with you before the work begins.',
  look: 'something-blue',
  templateNote: PROMISES_NOTE,
  sections: [
    {
      id: 'timing',
      title: 'When it will arrive',
      blocks: [
        'Making takes far longer than shipping, and depends on the cloth and the handwork. Tell us the date you will wear the gown when you ask for a quote, and we will answer with a delivery date.',
        'Aim to have it a month or more before the day. That leaves time to try it with your shoes, and for any last adjustment.',
      ],
    },
    {
      id: 'cost',
      title: 'What it costs',
      blocks: [
        'Your quote states the cost of delivery, after any shipping offer shown on this site when you asked for it.',
        'A gown that crosses a border may owe import duty or tax, set by the country it enters. Your quote has a line for each. Ask us before you accept it if you are unsure who pays.',
      ],
    },
    {
      id: 'arrival',
      title: 'When it arrives',
      blocks: [
        {
          list: [
            'Photograph the box before opening it, if it looks damaged.',
            'Open it without a blade, with clean hands, on a clear bed or table.',
            'Hang the gown by its inner loops, never its straps. Lay a heavily beaded or bias-cut gown flat.',
            'Let creases fall for a day or two. Ask us before steaming, since water can mark silk.',
            'Try it on soon, with the underwear and shoes you will wear, and keep the packaging.',
          ],
        },
      ],
    },
    {
      id: 'problems',
      title: 'If something is wrong',
      blocks: [
        'Send a message from [your order](/dashboard/orders) at once if your address changes, or if the parcel is late or damaged. [Our guarantee](/satisfaction-guarantee) and the [terms for orders, shipping and returns](/terms-of-service#orders-shipping-returns) say what happens next.',
      ],
    },
  ],
};
