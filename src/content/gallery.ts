import type { Scene } from '../domain/backdrop.ts';
import type { Category } from '../domain/gown/gown.ts';

export const TAGS = {
  classic: 'Classic',
  romantic: 'Romantic',
  modern: 'Modern',
  glamorous: 'Glamorous',
  vintage: 'Vintage',
  lace: 'Lace',
  sleeves: 'Sleeves',
  'open-back': 'Open back',
  'full-skirt': 'Full skirt',
  fitted: 'Fitted',
} as const;
export type Tag = keyof typeof TAGS;

interface LookDetails {
  name: string;
  category: Category;
  /** The gown in a phrase. */
  line: string;
  tags: readonly Tag[];
  /** Where the model stands, and her US size. */
  scene: Scene;
  usSize: number;
}

/** In the gallery's order. Their Gowns are in gallery-gowns.ts, which a page fetches only to try one on. */
const DETAILS = {
  'classic-elegance': {
    name: 'Classic Elegance',
    category: 'wedding',
    line: 'Ivory satin ball gown, off the shoulder',
    tags: ['classic', 'full-skirt'],
    scene: 'ballroom',
    usSize: 8,
  },
  'modern-romance': {
    name: 'Modern Romance',
    category: 'wedding',
    line: 'Blush tulle, scattered with flowers',
    tags: ['romantic', 'lace', 'full-skirt', 'open-back'],
    scene: 'garden',
    usSize: 12,
  },
  'gala-night': {
    name: 'Gala Night',
    category: 'evening',
    line: 'Emerald satin on one shoulder',
    tags: ['glamorous', 'full-skirt'],
    scene: 'ballroom',
    usSize: 16,
  },
  'bohemian-dream': {
    name: 'Bohemian Dream',
    category: 'wedding',
    line: 'Lace and chiffon, with bishop sleeves',
    tags: ['romantic', 'lace', 'sleeves', 'open-back'],
    scene: 'beach',
    usSize: 6,
  },
  'midnight-glamour': {
    name: 'Midnight Glamour',
    category: 'evening',
    line: 'Navy velvet over crystal-strewn tulle',
    tags: ['glamorous', 'full-skirt'],
    scene: 'ballroom',
    usSize: 10,
  },
  'first-dance': {
    name: 'First Dance',
    category: 'cocktail',
    line: 'Dusty rose tulle and pearls, at tea length',
    tags: ['romantic', 'full-skirt'],
    scene: 'studio-blush',
    usSize: 8,
  },
  'royal-splendor': {
    name: 'Royal Splendor',
    category: 'wedding',
    line: 'Lace sleeves, satin skirts and a long veil',
    tags: ['classic', 'lace', 'sleeves', 'full-skirt'],
    scene: 'chapel',
    usSize: 10,
  },
  'red-carpet-ready': {
    name: 'Red Carpet Ready',
    category: 'evening',
    line: 'Red satin mermaid, with a train',
    tags: ['glamorous', 'fitted'],
    scene: 'city-night',
    usSize: 12,
  },
  'minimalist-chic': {
    name: 'Minimalist Chic',
    category: 'wedding',
    line: 'White crepe, high in front and low behind',
    tags: ['modern', 'fitted', 'open-back'],
    scene: 'city-night',
    usSize: 4,
  },
  'sunset-soiree': {
    name: 'Sunset Soirée',
    category: 'evening',
    line: 'Coral chiffon, with a beaded bodice',
    tags: ['romantic', 'full-skirt', 'open-back'],
    scene: 'beach',
    usSize: 18,
  },
  'vintage-charm': {
    name: 'Vintage Charm',
    category: 'wedding',
    line: 'Lace mermaid over champagne, with pearls',
    tags: ['vintage', 'lace', 'fitted'],
    scene: 'chapel',
    usSize: 14,
  },
  'something-blue': {
    name: 'Something Blue',
    category: 'wedding',
    line: 'A ball gown of dusty blue ruffles',
    tags: ['romantic', 'full-skirt'],
    scene: 'garden',
    usSize: 6,
  },
  'art-deco': {
    name: 'Art Deco',
    category: 'evening',
    line: 'Champagne sequins, feathered at the hem',
    tags: ['vintage', 'glamorous', 'fitted', 'open-back'],
    scene: 'studio-charcoal',
    usSize: 6,
  },
  'garden-party': {
    name: 'Garden Party',
    category: 'wedding',
    line: 'Organza, with puff sleeves and a hem of flowers',
    tags: ['romantic', 'sleeves', 'full-skirt'],
    scene: 'garden',
    usSize: 18,
  },
  'cocktail-hour': {
    name: 'Cocktail Hour',
    category: 'cocktail',
    line: 'Plum taffeta at tea length, with a crystal waist',
    tags: ['vintage', 'classic', 'open-back'],
    scene: 'studio-blush',
    usSize: 8,
  },
  'quiet-grace': {
    name: 'Quiet Grace',
    category: 'wedding',
    line: 'Champagne satin and pearls, with a headscarf',
    tags: ['classic', 'sleeves', 'full-skirt'],
    scene: 'ballroom',
    usSize: 10,
  },
  'city-lights': {
    name: 'City Lights',
    category: 'evening',
    line: 'Silver sequins, halter-necked and backless',
    tags: ['modern', 'glamorous', 'fitted', 'open-back'],
    scene: 'city-night',
    usSize: 8,
  },
  wisteria: {
    name: 'Wisteria',
    category: 'cocktail',
    line: 'Three tiers of lilac organza',
    tags: ['romantic', 'sleeves'],
    scene: 'garden',
    usSize: 14,
  },
  'timeless-beauty': {
    name: 'Timeless Beauty',
    category: 'wedding',
    line: 'Strapless mikado, with a bow and pockets',
    tags: ['classic', 'modern', 'full-skirt'],
    scene: 'ballroom',
    usSize: 6,
  },
  'golden-hour': {
    name: 'Golden Hour',
    category: 'cocktail',
    line: 'A rust charmeuse slip, with a cowl neck',
    tags: ['modern', 'fitted', 'open-back'],
    scene: 'beach',
    usSize: 6,
  },
  'hollywood-glam': {
    name: 'Hollywood Glam',
    category: 'evening',
    line: 'Burgundy velvet and opera gloves',
    tags: ['vintage', 'glamorous', 'fitted'],
    scene: 'ballroom',
    usSize: 14,
  },
  'little-black-dress': {
    name: 'Little Black Dress',
    category: 'cocktail',
    line: 'Black satin midi, off the shoulder',
    tags: ['classic'],
    scene: 'studio',
    usSize: 16,
  },
  'double-happiness': {
    name: 'Double Happiness',
    category: 'wedding',
    line: 'Red brocade, with a mandarin collar',
    tags: ['classic', 'fitted'],
    scene: 'garden',
    usSize: 4,
  },
  'winter-opera': {
    name: 'Winter Opera',
    category: 'evening',
    line: 'Teal crepe under a floor-length cape',
    tags: ['modern', 'fitted'],
    scene: 'city-night',
    usSize: 12,
  },
} as const satisfies Record<string, LookDetails>;

export type LookId = keyof typeof DETAILS;

/** A gown of the house's own, with its name and pictures. */
export interface Look extends LookDetails {
  id: LookId;
}

export function lookNamed(id: LookId): Look {
  return { id, ...DETAILS[id] };
}

export const LOOKS: readonly Look[] = (Object.keys(DETAILS) as LookId[]).map(lookNamed);

export const TYPES: Record<Category, string> = {
  wedding: 'Wedding',
  evening: 'Evening',
  cocktail: 'Cocktail',
};
