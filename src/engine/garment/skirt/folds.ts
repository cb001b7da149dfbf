import { ringNoise } from '../../math/noise.ts';
import { bell, mix, ramp, TAU } from '../../math/scalar.ts';

/** One set of folds running down a skirt. Places along it go from 0 where it leaves the body to 1 at the hem. */
export interface FoldSet {
  count: number;
  /** As a share of the distance between crests. */
  depth: number;
  /** The folds grow between these places. */
  grow: readonly [number, number];
  /** Gathers die away by this place. */
  fadeBy?: number;
}

export interface Drape {
  sets: readonly FoldSet[];
  /** How many inverted box pleats, or fine knife pleats, run round the skirt. */
  pleats?: number;
  knifePleats?: number;
  isRuched?: boolean;
  crumple: number;
  seed: number;
}

/** How a point on the skirt moves: `out` along its normal and `across` round it. */
export interface Shift {
  out: number;
  across: number;
}

function addFolds(shift: Shift, set: FoldSet, turn: number, down: number, girth: number, seed: number): void {
  const { count, depth, grow, fadeBy } = set;
  const late = grow[0] > 0 ? 0.2 * ringNoise(turn, count, 0, seed + 1) : 0;
  const presence =
    ramp(Math.max(grow[0] + late, 0), grow[1] + late, down) * (fadeBy ? ramp(fadeBy, fadeBy / 4, down) : 1);
  if (presence === 0) return;
  const wander =
    0.6 * ringNoise(turn, Math.ceil(count * 0.6), down * 0.8, seed) +
    0.14 * ringNoise(turn, count, down * 2, seed + 2);
  const phase = TAU * (turn * count + wander);
  const size =
    ((depth * girth) / count) * presence * (0.85 + 0.45 * ringNoise(turn, count, down * 1.2, seed + 3));
  // Cloth bends in round crests between narrow valleys, and the crests lean over the valleys.
  shift.out += size * (2 * Math.sqrt(0.53 + 0.5 * Math.cos(phase)) - 1.25);
  shift.across += size * 0.55 * Math.sin(phase);
}

function addPleats(
  shift: Shift,
  count: number,
  turn: number,
  down: number,
  girth: number,
  seed: number,
): void {
  const place = turn * count + 0.2 * down * ringNoise(turn, count, down, seed);
  const offset = (place - Math.round(place)) * 2;
  const opening = mix(0.08, 0.6, down ** 0.7);
  const depth = (0.006 + (0.27 * girth * down ** 0.3) / count) * ramp(0, 0.03, down);
  const sunk =
    ramp(opening, opening * 0.3, Math.abs(offset)) * (1 + 0.3 * ringNoise(turn, count, down, seed + 1));
  const lip = bell(Math.abs(offset) - opening, opening * 0.4) * ramp(1, 0.8, Math.abs(offset));
  shift.out += depth * (0.3 - sunk);
  shift.across -= Math.sign(offset) * depth * 0.34 * lip;
}

export function drapeAt(drape: Drape, turn: number, down: number, girth: number, nearFloor: number): Shift {
  const shift = { out: 0, across: 0 };
  if (down <= 0) return shift;
  drape.sets.forEach((set, index) => {
    addFolds(shift, set, turn, down, girth, drape.seed + index * 10);
  });
  if (drape.knifePleats)
    shift.out +=
      (0.4 * girth * Math.abs(((turn * drape.knifePleats) % 1) - 0.5) * ramp(0, 0.05, down) * 2) /
      drape.knifePleats;
  if (drape.pleats) addPleats(shift, drape.pleats, turn, down, girth, drape.seed + 50);
  const slant = 2 * ringNoise(turn, 9, down * 2, drape.seed + 60);
  const creases = ringNoise(turn, 24, down * 7 + slant, drape.seed + 61) * ramp(0, 0.3, down);
  const breaks =
    nearFloor > 0 ? 2.2 * nearFloor * ringNoise(turn, 34, down * 16 + slant, drape.seed + 62) : 0;
  shift.out += drape.crumple * Math.min(girth / 3, 1) * (0.7 * creases + breaks);
  return shift;
}

/** A train is drawn into long low ridges as it is pulled along. */
export function trainRidge(turn: number, down: number, seed: number): number {
  const meander = turn + 0.007 * ringNoise(turn, 24, down * 7, seed + 70);
  const wave = ringNoise(meander, 84, down * 2.4, seed + 71);
  return 0.034 * (0.4 - Math.sqrt(wave * wave + 0.02)) + 0.005 * ringNoise(meander, 40, down * 16, seed + 72);
}

/** Cloth stretched over the hips pulls into faint slanting ripples; ruching gathers it into deep ones. */
export function strainAt({ seed, isRuched }: Drape, turn: number, y: number, down: number): number {
  const presence = isRuched ? ramp(0.6, 0.1, down) : ramp(0.25, 0, down);
  if (presence === 0) return 0;
  const wander = ringNoise(turn, 5, y * 4, seed + 80);
  if (!isRuched)
    return (
      0.0013 *
      presence *
      (1 + ringNoise(turn, 6, y * 17 - 2.2 * Math.abs(Math.sin(turn * TAU)) - 1.2 * wander, seed + 81))
    );
  const place =
    y * 27 + 1.6 * Math.sin(turn * TAU) + 0.9 * wander + 0.5 * ringNoise(turn, 9, y * 16, seed + 82);
  return (
    0.006 *
    presence *
    Math.sqrt(Math.sin(place * Math.PI) ** 2 + 0.08) *
    (1 + 0.5 * ringNoise(turn, 8, place, seed + 83))
  );
}
