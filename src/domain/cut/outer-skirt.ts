import type { Gown } from '../gown/gown.ts';

/** The gown that an overskirt would be by itself: long, full and always wider than what it covers. */
export function outerSkirtOf(gown: Gown): Gown {
  if (!gown.skirt.overskirt) return gown;
  const isFull = gown.silhouette === 'ball-gown' || gown.silhouette === 'a-line';
  const skirt = {
    ...gown.skirt,
    treatment: 'gathered',
    fullness: isFull ? gown.skirt.fullness + 0.3 : 0.35,
  } as const;
  return {
    ...gown,
    silhouette: 'ball-gown',
    waist: gown.silhouette === 'empire' ? 'empire' : gown.waist,
    hem: 'floor',
    skirt,
  };
}
