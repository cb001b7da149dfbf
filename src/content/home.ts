import type { SiteSettings } from '../domain/site-settings.ts';

export const HERO = {
  eyebrow: 'Wedding · Evening · Cocktail',
  title: ['See Yourself In Your', 'Dream Dress'],
  lead: 'Describe the gown you have always imagined, and see it on your own photo, front and back.',
  frontAlt: 'The same gown, from the front',
} as const;

export function counterCaption(total: number): string {
  if (total === 0) return 'designs so far. Yours will be the first.';
  return total === 1 ? 'design made in this studio' : 'designs made in this studio';
}

export function about({ brand, claims }: SiteSettings): {
  eyebrow: string;
  title: string;
  paragraphs: string[];
} {
  return {
    eyebrow: 'About Us',
    title: 'Before the silk is cut, there is a first fitting',
    paragraphs: [
      `A couturier makes a trial garment, so that you can see the gown before it exists. At ${brand.name}, yours begins with a photo and a sentence.`,
      `Behind it are ${claims.yearsOfExpertise}+ years of couture expertise, and one conviction: a gown should be cut to the woman, never the other way round.`,
    ],
  };
}

export const TESTIMONIALS_SECTION = {
  eyebrow: 'In their words',
  sampleNote: "Words marked Sample are an illustration, and not a customer's.",
} as const;

export const WHY_US = {
  eyebrow: 'Why Us',
  title: 'Made for one woman',
  link: 'Discover our craftsmanship',
  reasons: [
    { title: 'It is you in the picture', text: 'We never slim you, lighten your skin or change your face.' },
    {
      title: 'One gown, from every side',
      text: 'Front, back and turning view are drawn from the same design, so they always agree.',
    },
    {
      title: 'Change one thing at a time',
      text: 'Ask for a new neckline and the skirt you loved stays as it was.',
    },
    {
      title: 'Private until you share it',
      text: 'The gown is drawn on your own device. You choose who sees it, and can take a link back.',
    },
    {
      title: 'Decide together',
      text: 'Send your favourites to your trusted circle, and gather their votes and notes.',
    },
  ],
} as const;

export function guarantee({ claims }: SiteSettings): {
  eyebrow: string;
  title: string;
  text: string;
  link: string;
} {
  return {
    eyebrow: 'Satisfaction Guarantee',
    title: 'As we agreed, or we put it right',
    text: `If your gown is not as we agreed, we will alter it, make it again, or refund up to ${claims.refundPercent}% of your purchase.`,
    link: 'Read the guarantee',
  };
}

export const SPOTLIGHTS_SECTION = {
  eyebrow: 'The collection',
  title: 'Product Spotlights',
  lead: 'Try any of them on just as it is, then make it your own.',
  link: 'See the whole gallery',
} as const;

export const PRICING_SECTION = {
  eyebrow: 'Pricing Plans',
  title: 'A plan for every fitting',
  lead: 'Begin for nothing. The paid plans have room for more gowns, and pictures large enough to print.',
} as const;

export const PRICING_NOTES = [
  {
    title: 'What counts',
    text: 'A new design is a gown made by Generate, and an edit is a change you ask for in words. Allowances renew on the first of each month.',
  },
  {
    title: 'Always free',
    text: 'The controls, undo, duplicates, watching the gown turn, and sharing with the people you trust. A drawing that fails is never counted.',
  },
  {
    title: 'The gown itself',
    text: 'A plan pays for the studio. A gown that is made for you is quoted on its own.',
  },
] as const;

export const HAND_OVER_FAILURE =
  "The studio couldn't be opened. Check your connection and this device's free space, then try again.";
