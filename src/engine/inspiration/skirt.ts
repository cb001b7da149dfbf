import type { Hem, Silhouette } from '../../domain/gown/gown.ts';
import { LEVEL } from '../body/shape.ts';
import { mean, mix, quantile, steps } from '../math/scalar.ts';
import type { Vec2 } from '../math/vector.ts';
import { type Dress, isOnArm } from './isolate.ts';
import { along, at, meanIn, runsAt, sheetOf, widthAt } from './sheet.ts';
import { CAMERA } from './stand.ts';

/** Each hem, and the lowest level at which a skirt still counts as it. */
const HEMS_FROM_TOP: readonly [Hem, number][] = [
  ['mini', 0.62],
  ['knee', 0.42],
  ['midi', 0.29],
  ['tea', 0.18],
  ['ankle', 0.11],
];
/** No pair of legs is this wide, and no skirt this narrow. */
const WIDER_THAN_LEGS = 0.42;
const NARROWEST_SKIRT = 0.17;
/** No dress ends above this level. */
const SHORTEST = 0.8;

export function nameHem({ figure }: Dress, seenAt: number): Hem {
  // The front of a wide hem is nearer the camera than she is, and so looks lower than it hangs.
  const radius = seenAt > 0.08 ? widthAt(figure, seenAt + 0.08) / 2 : 0;
  const level = seenAt + (radius * (CAMERA.level - seenAt)) / CAMERA.distance;
  return HEMS_FROM_TOP.find(([, lowest]) => level >= lowest)?.[0] ?? 'floor';
}

/** Where the outline steps in to a pair of legs, which finds a hem even over tights of its own colour. */
function stepToLegs({ figure }: Dress, narrowing: number): number | undefined {
  const levels = along(SHORTEST, 0.16);
  const widths = levels.map((y) => widthAt(figure, y));
  const reach = along(0, 0.025).length;
  return levels.find((_, nth) => {
    const [above, below] = [widths[nth - reach], widths.slice(nth + reach, nth + reach * 5)];
    return below.length > 0 && Math.max(...below) < Math.min(above * narrowing, WIDER_THAN_LEGS);
  });
}

/** The level where the skirt ends. */
export function findHem(dress: Dress): number {
  const { figure, cloth, person, lowestSeen } = dress;
  const bottom = Math.max(lowestSeen + 0.02, -0.1);
  const isSkirt = (y: number): boolean => {
    const [widest] = runsAt(figure, y);
    if (!widest || widest.width < NARROWEST_SKIRT) return false;
    return (
      widest.width > WIDER_THAN_LEGS || mean(along(widest.from, widest.to).map((x) => at(cloth, x, y))) > 0.6
    );
  };
  const ending = along(LEVEL.hip, bottom).find((y) =>
    along(y, Math.max(y - 0.07, bottom)).every((below) => !isSkirt(below)),
  );
  const step = person?.legsShow ? stepToLegs(dress, 0.72) : undefined;
  return Math.max(ending ?? bottom, step ?? bottom);
}

export function hasBareLegs({ figure, bare }: Dress, hem: number): boolean {
  const levels: Vec2 = [0.14, Math.max(hem - 0.04, 0.15)];
  return meanIn(bare, [-0.3, 0.3], levels) > meanIn(figure, [-0.3, 0.3], levels) * 0.4;
}

/** Cloth that follows each leg down from the hip, with no hem across them. */
export function isTrousers(dress: Dress, hem: number): boolean {
  const { figure, person } = dress;
  if (!person?.legsShow) return false;
  if (hem > SHORTEST) return true;
  if (hem > 0.25 && !hasBareLegs(dress, hem)) {
    const tapers = widthAt(figure, hem + 0.04) < widthAt(figure, SHORTEST) * 0.7;
    return tapers || stepToLegs(dress, 0.8) === undefined;
  }
  const levels = along(0.66, Math.max(hem, 0.3));
  const parted = levels.filter((y) => (runsAt(figure, y)[1]?.width ?? 0) > 0.08);
  return hem < 0.5 && parted.length > levels.length * 0.4;
}

/** The outline's width at each level, without her arms, and steadied against nicks in the mask. */
function widthsOf({ figure, bare, arms }: Dress): (y: number) => number {
  const body = sheetOf(
    (x, y, index) =>
      figure.values[index] > 0.5 && bare.values[index] < 0.5 && !(y > 0.7 && isOnArm(arms, x, y, 0.03)),
  );
  const span = (y: number): number => {
    // Below the hips, a hand may lie across the skirt and part it.
    const reach = y > 0.85 ? 0.15 : 0.4;
    const runs = runsAt(body, y).filter(({ from, to, width }) => width > 0.04 && from < reach && to > -reach);
    return Math.max(Math.max(...runs.map(({ to }) => to)) - Math.min(...runs.map(({ from }) => from)), 0);
  };
  return (y) => quantile(along(y + 0.025, y - 0.025).map(span), 0.5);
}

/** Where a fitted skirt is let out: the level at which it lies furthest inside the line from hip to hem. */
function releaseOf(width: (y: number) => number, lowest: number): number {
  const [top, bottom] = [width(LEVEL.hip), width(lowest)];
  const hollows = steps(0, 1, 30).map((share) => {
    const level = mix(LEVEL.hip, lowest, share);
    return { level, depth: mix(top, bottom, share) - width(level) };
  });
  return hollows.reduce((a, b) => (b.depth > a.depth ? b : a)).level;
}

export function readSilhouette(dress: Dress, hem: number): Silhouette {
  const width = widthsOf(dress);
  const lowest = Math.max(hem + 0.06, 0.18);
  const isLong = hem < 0.29;
  const waist = quantile([1.15, LEVEL.waist, 1.07].map(width), 0.5);
  const hip = Math.max(width(LEVEL.hip), waist);
  /** How fast the skirt widens on its way down from a level, both sides together. */
  const flareFrom = (y: number, from: number): number =>
    (Math.max(...steps(y, lowest, 10).map(width)) - from) / Math.max(y - lowest, 0.1);
  const flare = flareFrom(LEVEL.hip, hip);

  if (!isLong && waist > hip * 0.82 && flare < 0.4) return 'shift';
  const clings = Math.min(width(0.8), width(0.7)) < waist + 0.17;
  if (clings && hem < 0.42) {
    const [thighs, below] = [(width(0.7) - hip) / (LEVEL.hip - 0.7), flareFrom(0.6, width(0.6))];
    if (below > Math.max(thighs * 2, 0.4)) {
      const release = releaseOf(width, lowest);
      // A mermaid is let out at the knee, or else so suddenly that the level hardly matters.
      if (release < 0.59 || below > 1.2) return 'mermaid';
      return release < 0.69 ? 'trumpet' : 'fit-and-flare';
    }
  }
  if (flare < 0.25) return !isLong || width(LEVEL.knee) < hip * 0.92 ? 'sheath' : 'column';
  // A ball gown springs out from the waist, and is already wide at her fingertips.
  return width(Math.max(0.65, lowest)) - waist > 0.5 ? 'ball-gown' : 'a-line';
}
