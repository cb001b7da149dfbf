import type { SiteSettings } from '../domain/site-settings.ts';
import type { LookId } from './gallery.ts';

export const LOOKBOOK: readonly { look: LookId; line: string; caption: string }[] = [
  {
    look: 'modern-romance',
    line: 'Blush tulle, scattered with flowers',
    caption: 'Say it in your own words, and see it front and back.',
  },
  {
    look: 'minimalist-chic',
    line: 'White crepe, high in front and low behind',
    caption: 'Change the neckline, the cloth or the train, until nothing is left to change.',
  },
];

export interface LandingWords {
  launch: string;
  lead: string;
  /** Null when the operator makes no offer, or its places have gone. */
  offer: string | null;
  about: { title: string; paragraphs: string[]; facts: { figure: string; meaning: string }[] };
  how: { title: string; cards: { title: string; text: string; look: LookId }[] };
  closing: string;
}

export function landingWords(
  { brand, claims, earlyPlacesTaken }: SiteSettings,
  price: (usd: number) => string,
): LandingWords {
  const hasOffer = !earlyPlacesTaken && claims.earlyBrides > 0 && claims.earlyOfferUsd > 0;
  return {
    launch: `Launching ${claims.launchDate}`,
    lead: 'Describe the gown you have always imagined, and see it on your own photo before any cloth is cut.',
    offer: hasOffer
      ? `The first ${claims.earlyBrides} brides receive ${price(claims.earlyOfferUsd)} towards their gown.`
      : null,
    about: {
      title: 'A New Way to Find Your Dress',
      paragraphs: [
        'Most brides choose from what a shop has on the rail, in a sample size, held closed with clips. The dress they really want is left to the imagination.',
        `${brand.name} begins with you. Our own fitting technology reads your shape from one photo and draws your gown to it. When the picture is right, our designers quote for making it.`,
      ],
      facts: [
        { figure: `${claims.yearsOfExpertise}+`, meaning: 'years of couture expertise' },
        { figure: '1', meaning: 'photo to see it on you' },
        { figure: `Up to ${claims.refundPercent}%`, meaning: 'refund guarantee' },
      ],
    },
    how: {
      title: 'From first idea to final fitting',
      cards: [
        {
          title: 'Preview Your Gown',
          text: 'Add a full-length photo and say what you love. The gown is drawn on you, and its back on your figure.',
          look: 'bohemian-dream',
        },
        {
          title: 'Perfect the Fit',
          text: 'Give your measurements, move a waistline, try another cloth. Every version is kept.',
          look: 'vintage-charm',
        },
        {
          title: 'Receive Your Gown',
          text: 'On a paid plan, ask our designers for a custom quote. Your gown is made to order and delivered.',
          look: 'timeless-beauty',
        },
        {
          title: 'Confidence at Every Step',
          text: `Let those you trust vote on your favourites. Our guarantee refunds up to ${claims.refundPercent}% of your purchase.`,
          look: 'garden-party',
        },
      ],
    },
    closing: hasOffer ? `Only ${claims.earlyBrides} spots` : 'Be among the first',
  };
}
