import { type LookId, lookNamed } from '../../src/content/gallery.ts';
import type { Scene } from '../../src/domain/backdrop.ts';
import { type Figure, SKIN_TONES } from '../../src/domain/figure.ts';

type Tone = (typeof SKIN_TONES)[number]['label'];

/** Each look's model, and the studio that its dress form stands in. */
const CASTING: Record<LookId, [tone: Tone, studio: Scene]> = {
  'classic-elegance': ['Tan', 'studio-charcoal'],
  'modern-romance': ['Rich', 'studio-sage'],
  'bohemian-dream': ['Golden', 'studio-blush'],
  'royal-splendor': ['Light', 'studio-charcoal'],
  'minimalist-chic': ['Deep', 'studio-sage'],
  'vintage-charm': ['Brown', 'studio-charcoal'],
  'garden-party': ['Olive', 'studio-sage'],
  'timeless-beauty': ['Rich', 'studio-blush'],
  'midnight-glamour': ['Golden', 'studio'],
  'red-carpet-ready': ['Brown', 'studio-charcoal'],
  'cocktail-hour': ['Olive', 'studio-blush'],
  'gala-night': ['Rich', 'studio'],
  'city-lights': ['Tan', 'studio-charcoal'],
  'sunset-soiree': ['Rich', 'studio-charcoal'],
  'art-deco': ['Rich', 'studio-charcoal'],
  'hollywood-glam': ['Light', 'studio'],
  'quiet-grace': ['Olive', 'studio-sage'],
  'something-blue': ['Brown', 'studio'],
  'double-happiness': ['Golden', 'studio'],
  'winter-opera': ['Light', 'studio'],
  'first-dance': ['Deep', 'studio'],
  'little-black-dress': ['Tan', 'studio'],
  wisteria: ['Fair', 'studio'],
  'golden-hour': ['Olive', 'studio'],
};

export function modelFor(id: LookId): Figure {
  const tone = SKIN_TONES.find(({ label }) => label === CASTING[id][0]) ?? SKIN_TONES[0];
  return { heightCm: 172, usSize: lookNamed(id).usSize, skinHex: tone.hex };
}

export function studioFor(id: LookId): Scene {
  return CASTING[id][1];
}
