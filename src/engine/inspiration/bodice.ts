import type { Choices } from '../../domain/gown/choices.ts';
import type { Neckline, SleeveLength } from '../../domain/gown/gown.ts';
import { LEVEL } from '../body/shape.ts';
import { mean, quantile, steps } from '../math/scalar.ts';
import { between2, type Vec2 } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import { type Plane, planeOf } from '../raster/plane.ts';
import type { Dress } from './isolate.ts';
import { along, at, meanIn } from './sheet.ts';
import type { Arm } from './stand.ts';

/** Each length, and how far down the arm it reaches at least: 1 is the elbow, 2 the wrist. */
const SLEEVES_FROM_WRIST: readonly [SleeveLength, number][] = [
  ['long', 1.7],
  ['three-quarter', 1.2],
  ['elbow', 0.72],
  ['short', 0.3],
  ['cap', 0.12],
];
/** Shoulders closer together than this are seen from the side. */
const SIDE_ON = 0.17;

function placeOn([shoulder, elbow, wrist]: Arm, reach: number): Vec2 {
  return reach < 1 ? between2(shoulder, elbow, reach) : between2(elbow, wrist, reach - 1);
}

function meanOnArm(cover: Plane, arm: Arm, reach: number): number {
  const [x, y] = placeOn(arm, reach);
  // A joint can be placed on the bodice's edge, so the upper arm is read on its outer half.
  const outwards = reach < 1 ? Math.sign(x) * 0.012 : 0;
  return meanIn(cover, [x + outwards - 0.01, x + outwards + 0.01], [y - 0.01, y + 0.01]);
}

/** The end of the sleeve that best explains an arm: covered above it, and not below. */
function reachOnArm(cover: Plane, arm: Arm): number {
  let [score, best, reach] = [0, 0, 0];
  for (const place of steps(0.05, 1.9, 37)) {
    score += meanOnArm(cover, arm, place) - 0.55;
    if (score > best) [best, reach] = [score, place];
  }
  return reach;
}

/** Hair, a veil or the bodice can hide a bare arm, but nothing bares a sleeve, so the barer arm decides. */
const sleeveReach = (cover: Plane, arms: Arm[]): number =>
  Math.min(...arms.map((arm) => reachOnArm(cover, arm)));

const sleeveOf = (reach: number): SleeveLength =>
  SLEEVES_FROM_WRIST.find(([, least]) => reach >= least)?.[0] ?? 'none';

/** Sheer lace has the colour of the skin beneath it, but skin is smooth. */
function laceOver({ picture: [, green], cloth, bare }: Dress): Plane {
  const smooth = blur(green, 1, 1).values;
  const flecks = blur(
    planeOf(green, (index) => Number(Math.abs(green.values[index] - smooth[index]) > 0.015)),
    2,
  ).values;
  const isLace = (index: number): boolean => flecks[index] > 0.5 && bare.values[index] > 0.5;
  return planeOf(green, (index) => Math.max(cloth.values[index], Number(isLace(index))));
}

/** The level of the bodice's upper edge, at `x`. */
function edgeAt({ cloth }: Dress, x: number): number {
  const isOpen = (y: number): boolean => meanIn(cloth, [x - 0.006, x + 0.006], [y, y + 0.03]) < 0.25;
  return (along(1.14, LEVEL.chin).find(isOpen) ?? LEVEL.chin) + 0.007;
}

/** How much cloth passes over one shoulder, as a width. */
function strapWidth({ cloth }: Dress, side: number): number {
  const across = (y: number): number => mean(along(0.06, 0.18).map((x) => at(cloth, side * x, y))) * 0.12;
  return quantile(along(1.385, 1.415).map(across), 0.5);
}

/** The shape of an opening between two straps, by how fast it widens from its lowest point. */
function openingShape(dress: Dress, centre: number, lowest: number): Neckline {
  const rise = (offset: number): number =>
    Math.min(edgeAt(dress, centre - offset), edgeAt(dress, centre + offset)) - lowest;
  if (lowest > 1.455) return 'high';
  if (lowest > 1.385)
    return meanIn(dress.cloth, [0.075, 0.1], [1.42, 1.44]) +
      meanIn(dress.cloth, [-0.1, -0.075], [1.42, 1.44]) >
      1
      ? 'jewel'
      : 'bateau';
  if (lowest < LEVEL.underbust) return 'plunge';
  if (rise(0.035) > 0.025) return 'v';
  return rise(0.06) > 0.008 ? 'scoop' : 'square';
}

function readNeckline(dress: Dress, hasSleeves: boolean): Partial<Choices> {
  // She may be turned a little, which moves the neckline's lowest point off the centre line.
  const dips = along(-0.04, 0.04).map((x) => ({ x, level: edgeAt(dress, x) }));
  const lowest = Math.min(...dips.map(({ level }) => level));
  const centre = mean(dips.filter(({ level }) => level < lowest + 0.005).map(({ x }) => x));
  const [narrow, wide] = [strapWidth(dress, -1), strapWidth(dress, 1)].sort((a, b) => a - b);
  const slant = Math.abs(edgeAt(dress, -0.06) - edgeAt(dress, 0.06));

  if (narrow < 0.01 && wide > 0.04 && slant > 0.05 && lowest > LEVEL.bust)
    return { neckline: 'one-shoulder' };
  const shoulder = Math.abs(dress.arms[0][0][0] - dress.arms[1][0][0]) / 2;
  if (lowest > 1.4 && wide < (shoulder - 0.06) * 0.55 && !hasSleeves) return { neckline: 'halter' };
  if (wide > 0.02 || narrow > 0.006) {
    return { neckline: openingShape(dress, centre, lowest), straps: wide > 0.025 ? 'wide' : 'spaghetti' };
  }
  const hasBand = (arm: Arm): boolean =>
    steps(0.15, 0.45, 6).some((reach) => meanOnArm(dress.cloth, arm, reach) > 0.9);
  if (hasSleeves || dress.arms.every(hasBand)) return { neckline: 'off-shoulder' };
  const cups = Math.min(edgeAt(dress, centre - 0.05), edgeAt(dress, centre + 0.05));
  return { neckline: cups - lowest > 0.015 ? 'sweetheart' : 'straight', straps: 'none' };
}

/** The neckline, straps and sleeves, as far as this view shows them. */
export function readBodice(dress: Dress): Partial<Choices> {
  const { arms, person } = dress;
  const reach = sleeveReach(dress.cloth, arms);
  const sleeveLength = sleeveOf(reach);
  if (person && !person.hasFace) return { sleeveLength };
  if (Math.abs(arms[0][0][0] - arms[1][0][0]) < SIDE_ON) {
    const isStrapless = meanIn(dress.bare, [-0.04, 0.04], [1.37, 1.42]) > 0.75;
    return isStrapless && sleeveLength === 'none' ? { sleeveLength, straps: 'none' } : { sleeveLength };
  }
  const laceReach = person ? sleeveReach(laceOver(dress), arms) : 0;
  if (laceReach > Math.max(reach + 0.6, 1.5)) {
    const { neckline, straps } = readNeckline(dress, false);
    return {
      neckline: straps === 'none' ? 'illusion' : neckline,
      sleeveLength: sleeveOf(laceReach),
      sheerSleeves: true,
    };
  }
  const neck = readNeckline(dress, sleeveLength !== 'none');
  // An off-shoulder neckline brings its own band round the arm.
  return { ...neck, sleeveLength: neck.neckline === 'off-shoulder' && reach < 0.55 ? 'none' : sleeveLength };
}
