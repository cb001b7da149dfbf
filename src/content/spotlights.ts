import type { LookId } from './gallery.ts';

export interface Collection {
  id: 'wedding' | 'evening';
  label: string;
  looks: readonly LookId[];
}

export const COLLECTIONS: readonly [Collection, Collection] = [
  {
    id: 'wedding',
    label: 'Wedding Dresses',
    looks: [
      'classic-elegance',
      'modern-romance',
      'bohemian-dream',
      'royal-splendor',
      'minimalist-chic',
      'vintage-charm',
      'garden-party',
      'timeless-beauty',
    ],
  },
  {
    id: 'evening',
    label: 'Evening Dresses',
    looks: [
      'midnight-glamour',
      'red-carpet-ready',
      'cocktail-hour',
      'gala-night',
      'city-lights',
      'sunset-soiree',
      'art-deco',
      'hollywood-glam',
    ],
  },
];

export const SPOTLIGHT_VIEWS = ['front', 'back', 'model'] as const;
export type SpotlightView = (typeof SPOTLIGHT_VIEWS)[number];
