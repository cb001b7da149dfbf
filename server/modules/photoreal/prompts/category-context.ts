import type { Category } from '../../../../src/domain/gown/gown.ts';

interface Context {
  /** The kind of photograph. */
  portrait: string;
  occasions: string;
  style: string;
}

/** Cloth and cut are left out on purpose: the Gown has settled them, and a suggestion here would compete. */
export const CATEGORY_CONTEXT: Record<Category, Context> = {
  wedding: {
    portrait: 'bridal portrait',
    occasions: 'her wedding ceremony',
    style: 'romantic, graceful and finished to couture standard',
  },
  evening: {
    portrait: 'formal evening portrait',
    occasions: 'a gala, a banquet or a black-tie dinner',
    style: 'polished, glamorous and finely tailored',
  },
  cocktail: {
    portrait: 'occasion-wear portrait',
    occasions: 'a party or a reception',
    style: 'chic, festive and neatly tailored',
  },
};
