import { between, clamp, type Knot, mix, steps } from '../../cut/between.ts';
import type { Skirt } from '../../cut/skirt.ts';
import type { Point, Side } from './drawing.ts';

/** Where the princess seams run, as a share of the way from the centre to the side. */
export const PANEL_SEAM = 0.52;

/** One side of a skirt. `over` runs from -1 at the viewer's left to 1, and `down` from 0 at the seam to 1 at the hem. */
export interface Surface {
  at(over: number, down: number): Point;
  across(down: number): Point[];
  along(over: number, from?: number, to?: number): Point[];
  /** How far down the centre line a height is. */
  downTo(height: number): number;
  /** How freely it hangs, from 0 for a tube to 1. */
  looseness: number;
}

/** Even steps round a skirt, which crowd together at its sides. */
export const roundSkirt = (count: number): number[] => steps(-Math.PI / 2, Math.PI / 2, count).map(Math.sin);

/** A train lies flat behind her, so it is drawn shorter than it is. */
export const trainAsDrawn = ({ train }: Skirt): number => Math.min(train, 3.4 * Math.sqrt(train));

export function surfaceOf(skirt: Skirt, side: Side): Surface {
  const { rings, seam, hem, dip, frontHemHeight } = skirt;
  const widths = rings.map(({ height, halfWidth }): Knot => [height, halfWidth]).reverse();
  const rise = frontHemHeight - hem.height;
  const flank = hem.height + hem.halfWidth * 0.07 + rise * 0.22;
  const centre = side === 'front' ? frontHemHeight : hem.height;
  const train = side === 'front' ? 0 : trainAsDrawn(skirt);
  const topAt = (over: number): number =>
    seam.height - 0.7 * (1 - over ** 2) - (side === 'front' ? dip * (1 - Math.abs(over)) ** 1.4 : 0);
  const at = (over: number, down: number): Point => {
    const bottom = mix(flank, centre, (1 - over ** 2) ** (rise > 0 ? 0.6 : 0.8));
    // Only the foot of the skirt is drawn out into the train.
    const height = mix(topAt(over), bottom, down) - train * (1 - over ** 2) ** 0.6 * down ** 5;
    return [over * between(widths, height), -height];
  };
  return {
    at,
    across: (down) => roundSkirt(48).map((over) => at(over, down)),
    along: (over, from = 0, to = 1) =>
      steps(from, to, Math.ceil(Math.abs(to - from) * 50) + 1).map((down) => at(over, down)),
    downTo: (height) => clamp((topAt(0) - height) / (topAt(0) - centre)),
    looseness: clamp((hem.girth - 115) / 130),
  };
}
