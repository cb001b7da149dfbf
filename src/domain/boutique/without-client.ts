import type { Order } from '../orders/order.ts';
import { isUnderWay } from '../orders/order-rules.ts';
import type { Address, FrozenDesign } from '../orders/parts.ts';
import type { Quote } from '../orders/quote.ts';
import { totalsOf } from '../orders/totals.ts';

const ERASED = 'Erased';

/** The house still owes her a gown, money or an answer. */
export function isStillOpen(order: Order): boolean {
  return (
    isUnderWay(order) || totalsOf(order).owedBack > 0 || order.claims.some(({ resolution }) => !resolution)
  );
}

/** What the books need of a deleted client's order: its Gown, sums and dates, and the country it went to. */
export function orderWithoutClient(order: Order): Order {
  return {
    ...order,
    ...sharedParts(order),
    address: countryOnly(order.address),
    answer: { ...order.answer, note: '' },
    measurements: null,
    shipment: null,
    claims: order.claims.map(({ resolution, ...claim }) => ({
      ...claim,
      message: '',
      photos: [],
      resolution: resolution && { ...resolution, note: '' },
    })),
  };
}

export function quoteWithoutClient(quote: Quote): Quote {
  return {
    ...quote,
    ...sharedParts(quote),
    address: quote.address && countryOnly(quote.address),
    answers: quote.answers.map((answer) => ({ ...answer, note: '' })),
    size: null,
    notes: '',
  };
}

type Shared = Pick<Quote, 'design' | 'onBehalf' | 'eventDate' | 'timeline'>;

function sharedParts({ design, onBehalf, timeline }: Shared): Shared {
  return {
    design: gownOnly(design),
    onBehalf: onBehalf && { shop: onBehalf.shop, name: 'a deleted client', contact: '' },
    eventDate: null,
    timeline: timeline.map((entry) => ({ ...entry, note: '' })),
  };
}

function gownOnly({ designId, versionId, gown }: FrozenDesign): FrozenDesign {
  const pictures = { front: null, side: null, back: null };
  return { designId, versionId, gown, title: "A deleted client's gown", words: '', pictures };
}

function countryOnly({ country }: Address): Address {
  return {
    name: ERASED,
    line1: ERASED,
    line2: '',
    city: ERASED,
    region: '',
    postcode: '',
    country,
    phone: '',
  };
}
