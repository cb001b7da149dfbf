import type { SiteSettings } from '../../domain/site-settings.ts';
import type { Article } from '../article.ts';

export function about({ brand, claims }: SiteSettings): Article {
  return {
    eyebrow: 'About us',
    title: 'The fitting comes first',
    lead: `Before a couturier cuts the silk, she makes a toile: a trial gown in plain cotton, to be pinned and changed without regret. ${brand.name} gives you that freedom from the very first idea.`,
    look: 'timeless-beauty',
    sections: [
      {
        id: 'why',
        title: 'Why we work this way',
        blocks: [
          'Having a gown made has always asked for a leap of faith. You agree to a sketch and a swatch, and learn months later whether it was the dress you meant.',
          'We would rather you saw it first, on your own body, and changed your mind as often as you liked while changing it was easy.',
        ],
      },
      {
        id: 'house',
        title: 'The house',
        blocks: [
          `We bring ${claims.yearsOfExpertise}+ years of couture expertise to wedding dresses, evening gowns and cocktail dresses, and serve ${claims.serviceArea}. Each is [made to order](/craftsmanship), from a design that its wearer has already seen.`,
        ],
      },
      {
        id: 'principles',
        title: 'What we hold to',
        blocks: [
          {
            terms: [
              [
                'You, as you are',
                'The gown is fitted to you, never you to the gown. We do not slim you, lighten your skin or change your face.',
              ],
              [
                'Your photo is yours',
                'It is read on your own device, and goes to no outside AI service without your agreement. [Our privacy policy](/privacy-policy) says what is kept.',
              ],
              [
                'An honest picture',
                'A preview is a drawing, and we say [where it can differ](/ai-disclaimer) from cloth.',
              ],
              [
                'Every kind of dress',
                'Headscarves, opaque linings, long sleeves and mandarin collars are in the studio beside everything else. We ask, and never assume.',
              ],
            ],
          },
        ],
      },
    ],
  };
}
