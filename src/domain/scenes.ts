import type { Scene } from './backdrop.ts';

export interface SceneDetails {
  label: string;
  /** Completes "You are now …". */
  whereabouts: string;
  /** What the picture shows, for those who can't see it. */
  description: string;
}

export const SCENE_DETAILS: Record<Scene, SceneDetails> = {
  studio: {
    label: 'Studio',
    whereabouts: 'in the warm grey studio',
    description: 'A seamless warm grey backdrop in soft light',
  },
  'studio-blush': {
    label: 'Blush studio',
    whereabouts: 'in the blush studio',
    description: 'A painted canvas backdrop in dusky pink',
  },
  'studio-sage': {
    label: 'Sage studio',
    whereabouts: 'in the sage studio',
    description: 'A painted canvas backdrop in muted green',
  },
  'studio-charcoal': {
    label: 'Charcoal studio',
    whereabouts: 'in the charcoal studio',
    description: 'A dark painted canvas backdrop with a pool of light',
  },
  ballroom: {
    label: 'Ballroom',
    whereabouts: 'in the ballroom',
    description: 'Chandeliers and gilded arches over a polished floor',
  },
  chapel: {
    label: 'Chapel',
    whereabouts: 'in the chapel',
    description: 'A stone aisle with flowers, candles and stained glass',
  },
  garden: {
    label: 'Garden',
    whereabouts: 'in the garden',
    description: 'An arch of roses on a sunlit lawn',
  },
  beach: {
    label: 'Beach at sunset',
    whereabouts: 'on the beach at sunset',
    description: 'Sand and a calm sea under a sunset sky',
  },
  'city-night': {
    label: 'City at night',
    whereabouts: 'above the city at night',
    description: 'A roof terrace with the lights of a skyline behind it',
  },
};
