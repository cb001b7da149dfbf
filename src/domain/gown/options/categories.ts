import type { Category } from '../gown.ts';
import { type Options, words } from '../option.ts';

export const CATEGORY_OPTIONS: Options<Category> = {
  wedding: {
    label: 'Wedding Dress',
    phrase: 'wedding dress',
    description: 'For the aisle, from a quiet slip to a cathedral train.',
    synonyms: words(`wedding, bridal, bride, wg, getting married, evening wedding, nikah, sanding, aisle,
      ceremony`),
  },
  evening: {
    label: 'Evening Gown',
    phrase: 'evening gown',
    description: 'Floor-length glamour for galas, banquets and black tie.',
    synonyms: words(`evening, eveningwear, eg, gala, prom, black tie, white tie, red carpet, banquet,
      d and d, dinner and dance, pageant, award, opera, charity ball, military ball,
      wedding guest, bridesmaid dress, mother of the bride, mother of the groom`),
  },
  cocktail: {
    label: 'Cocktail Dress',
    phrase: 'cocktail dress',
    description: 'Shorter and lighter, for parties and receptions.',
    synonyms: words(`cocktail, party dress, cocktail party, after party, homecoming, date night, night out`),
  },
};
