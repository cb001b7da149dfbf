import { SKIRT_CUTS } from '../../../domain/cut/silhouettes.ts';
import type { Gown, Hem } from '../../../domain/gown/gown.ts';
import { LEVEL } from '../../body/shape.ts';
import type { Torso } from '../../body/torso.ts';
import { clothOf } from '../../fabric/fabrics.ts';
import { clamp, mix, ramp, softMax, steps } from '../../math/scalar.ts';
import { between, length, subtract, type Vec3 } from '../../math/vector.ts';
import { waistlineOf } from '../waistline.ts';

/** How far round towards the back an angle is, from 0 to 1. */
const backness = (angle: number): number => (1 - Math.cos(angle)) / 2;

export const HEM_LEVELS: Record<Hem, (angle: number) => number> = {
  mini: () => 0.68,
  knee: () => LEVEL.knee,
  midi: () => 0.35,
  tea: () => 0.23,
  ankle: () => 0.13,
  floor: () => 0,
  'high-low': (angle) => LEVEL.knee * ramp(0.85, 0.05, backness(angle)),
};

/** One line down the skirt before any folds, in even steps from waist to hem. */
export interface SkirtLine {
  points: Vec3[];
  length: number;
  /** How far down the line, from 0 to 1, the cloth leaves her body. */
  freeFrom: number;
}

/** A layer stands off the one beneath by `waist` at the top and `hem` at the bottom. */
export interface Standoff {
  waist: number;
  hem: number;
}

/** Evenly spaced points along a path, or along its first `limit` units. */
export function respace(
  points: readonly Vec3[],
  rows: number,
  limit = Infinity,
): { points: Vec3[]; distances: number[] } {
  const distances = [0];
  for (let index = 1; index < points.length; index++) {
    distances.push(distances[index - 1] + length(subtract(points[index], points[index - 1])));
  }
  let piece = 0;
  const even = steps(0, Math.min(distances[distances.length - 1], limit), rows).map((distance) => {
    while (piece < points.length - 2 && distances[piece + 1] < distance) piece++;
    const share = (distance - distances[piece]) / (distances[piece + 1] - distances[piece] || 1);
    return between(points[piece], points[piece + 1], share);
  });
  return { points: even, distances };
}

export function skirtLine(
  gown: Gown,
  torso: Torso,
  standoff: Standoff,
  angle: number,
  rows: number,
): SkirtLine {
  const cut = SKIRT_CUTS[gown.silhouette];
  const top = waistlineOf(gown)(angle) + 0.004;
  const hem = HEM_LEVELS[gown.hem](angle);
  const release =
    cut.release === 'waist' ? top : Math.min(Math.max(cut.release, hem + cut.flare / 2 + 0.02), top);
  const drop = gown.hem === 'high-low' ? release : release - hem;
  // Soft cloth sinks towards her, unless a petticoat holds it out.
  const body =
    cut.spring > 0.3 ? 1 : mix(0.66, 1, clamp(clothOf(gown.fabrics.skirt, gown).fabric.stiffness * 2));
  const flare =
    cut.flare * body * mix(0.55, 1.45, gown.skirt.fullness) * (drop / release) ** 0.8 + standoff.hem;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const anchor = torso.clothAt(angle, release, standoff.waist);

  // A train widens with its length only so far; after that it just grows longer.
  const train = hem < 0.01 ? gown.trainCm * torso.shape.unitsPerCm * backness(angle) ** 5 : 0;
  const spread =
    (train > 0 ? Math.min(gown.trainCm / 100, 1.1) : 0) *
    backness(angle) ** 3.6 *
    mix(0.8, 0.4, cut.spring / 0.36);
  // The share of it that curves down from the skirt; the rest lies flat.
  const sweep = Math.min(1, 0.7 / (train || 1));

  let widest = 0;
  const levels = steps(0, 1, 48).map((share) => mix(top, hem, Math.sin((share * Math.PI) / 2)));
  const hanging = levels.map((y): Vec3 => {
    const onBody = torso.clothAt(angle, y, standoff.waist);
    if (y >= release) return onBody;
    const fall = clamp((release - y) / drop);
    widest = Math.max(
      widest,
      (onBody[0] - anchor[0]) * sine + (onBody[2] - anchor[2]) * cosine + 0.012 * ramp(0, 0.3, release - y),
    );
    const flared = flare * mix(fall ** cut.curve, 1 - Math.exp(-7 * fall), cut.spring);
    const reach = softMax(flared + widest * 0.3, widest, 0.03 * ramp(0, 0.4, release - y) + 1e-4);
    const trailing = sweep * (0.25 * fall ** 2.2 + 0.75 * (1 - Math.sqrt(1 - fall ** 7)));
    return [
      anchor[0] + sine * (reach + spread * trailing),
      y,
      anchor[2] + cosine * (reach + train * trailing),
    ];
  });
  const [endX, , endZ] = hanging[hanging.length - 1];
  const lying: Vec3[] =
    sweep < 1 ? [[endX + sine * spread * (1 - sweep), hem, endZ + cosine * train * (1 - sweep)]] : [];

  const { points, distances } = respace([...hanging, ...lying], rows);
  const total = distances[distances.length - 1];
  return { points, length: total, freeFrom: (top - release) / total };
}
