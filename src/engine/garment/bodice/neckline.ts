import type { Gown } from '../../../domain/gown/gown.ts';
import type { Shape } from '../../body/shape.ts';
import { mix } from '../../math/scalar.ts';
import type { Vec2 } from '../../math/vector.ts';
import { belowMirrored, type Cut, curved, onBoth } from './outline.ts';

/** The height of a bodice's edge under the arm. */
export const UNDERARM = 1.298;

/** The places on this body and gown that necklines are drafted from. All x are half-widths. */
export interface Marks {
  bust: number;
  shoulder: number;
  neck: number;
  /** A strap's inner and outer x, and the height where it leaves the bodice. */
  strap: { inner: number; outer: number; base: number };
  hasSleeves: boolean;
}

export interface NecklineDraft {
  front: Cut;
  /** The back when it is closed. */
  back: Cut;
  /** Which shoulders the bodice itself passes over; sleeves hang from those, and sit below any other. */
  covers: 'none' | 'left' | 'both';
  /** The front and back are sheer above a sweetheart lining. */
  hasSheerYoke?: boolean;
  /** It settles the back and straps itself. */
  isComplete?: boolean;
  /** How far folds of its own stand off the front. 'crossover' is soft pleating, where the fabric suits it. */
  relief?: 'crossover' | ((x: number, y: number) => number);
}

export type Neckline = (marks: Marks) => NecklineDraft;

export function marksFor(gown: Gown, { bust, shoulder, limbs }: Shape): Marks {
  const hasSleeves = gown.sleeves.length !== 'none';
  const middle = shoulder * 0.66;
  const strap =
    gown.straps === 'spaghetti' && !hasSleeves
      ? { inner: middle - 0.0042, outer: middle + 0.0042, base: 1.36 }
      : { inner: shoulder * 0.56, outer: shoulder * 0.84, base: 1.43 };
  return { bust, shoulder, neck: 0.058 * mix(1, limbs, 0.6), strap, hasSleeves };
}

/** The edge of a strapless back, which dips towards the spine. */
export function straplessBack({ bust }: Marks): Cut {
  return belowMirrored(curved([0, 1.262], [bust * 0.3, 1.264], [bust * 1.04, UNDERARM]));
}

/** The armhole, from the outside of a strap to the underarm. */
export function armhole({ bust }: Marks, [x, y]: Vec2): Cut {
  const side = Math.max(bust * 1.04, x + 0.012);
  const top = Math.min(y, 1.385);
  return belowMirrored([
    [x, 2],
    ...curved([x, top], [mix(x, side, 0.35), mix(top, UNDERARM, 0.6)], [side, UNDERARM]),
  ]);
}

/** A neckline cut from a bodice that passes over both shoulders. */
export function overBothShoulders(
  marks: Marks,
  front: readonly Vec2[],
  back: readonly Vec2[],
): NecklineDraft {
  const opening = front[front.length - 1][0];
  const outer =
    opening > marks.strap.inner ? Math.max(marks.strap.outer, opening + 0.016) : marks.strap.outer;
  const shaped = (edge: readonly Vec2[]): Cut =>
    marks.hasSleeves
      ? belowMirrored(edge)
      : onBoth(belowMirrored(edge), armhole(marks, [outer, marks.strap.base]));
  return { front: shaped(front), back: shaped(back), covers: 'both' };
}
