import type { Back } from '../../../domain/gown/gown.ts';
import type { Marks } from './neckline.ts';
import { belowMirrored, bowl, type Cut, overShoulder } from './outline.ts';

const uncut = (): Cut => () => 1;

/** What each back takes out of the closed one. */
export const BACK_CUTS: Record<Back, (marks: Marks) => Cut> = {
  closed: uncut,
  illusion: uncut,
  v: ({ strap }) =>
    belowMirrored(
      overShoulder([
        [0, 1.17],
        [strap.inner, strap.base],
      ]),
    ),
  scoop: ({ strap }) => belowMirrored(overShoulder(bowl(1.225, [strap.inner, 1.36]))),
  low: ({ strap }) => belowMirrored(overShoulder(bowl(1.135, [strap.inner, 1.32]))),
  keyhole: () => (x, y) => (Math.hypot(x / 0.055, (y - 1.3) / 0.095) - 1) * 0.06,
};
