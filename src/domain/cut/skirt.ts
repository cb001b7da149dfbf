import type { Gown, Hem, SkirtTreatment, Waist } from '../gown/gown.ts';
import { between, clamp, type Knot, mix, steps } from './between.ts';
import { type Body, HOLLOW } from './body.ts';
import { CLOTHS } from './cloths.ts';
import { LEVEL } from './levels.ts';
import { SKIRT_CUTS } from './silhouettes.ts';

export const FLOOR_CLEARANCE_CM = 1.5;

/** At centre front. A high-low hem reaches the floor behind. */
const HEM_LEVELS: Record<Hem, number> = {
  mini: 0.68,
  knee: LEVEL.knee,
  midi: 0.35,
  tea: 0.23,
  ankle: 0.13,
  floor: 0,
  'high-low': LEVEL.knee,
};

const SEAM_LEVELS: Record<Waist, number> = {
  natural: LEVEL.waist,
  empire: LEVEL.underbust,
  dropped: LEVEL.waist - 0.12,
  basque: LEVEL.waist - 0.02,
};
const BASQUE_DIP_CM = 8.5;

/** How much of the skirt's length each flounce shows, in levels. */
const FLOUNCE_DEPTHS: Partial<Record<SkirtTreatment, number>> = { tiered: 0.27, ruffled: 0.125 };

/** A level line round the skirt, in centimetres. */
export interface Ring {
  height: number;
  girth: number;
  halfWidth: number;
}

/** A skirt as it stands, before any fullness is gathered into it. Heights are from the floor, in centimetres. */
export interface Skirt {
  /** From the seam to the lowest of the hem. */
  rings: Ring[];
  /** A plain shift in one fabric is cut in one, and its `seam` is only the line that it hangs from. */
  hasSeam: boolean;
  seamLevel: number;
  seam: Ring;
  hem: Ring;
  /** How far the seam dips at centre front. */
  dip: number;
  /** Where it stops following her. */
  releaseHeight: number;
  frontHemHeight: number;
  /** Along the cloth, from seam to hem. The back's includes the train. */
  frontLength: number;
  backLength: number;
  train: number;
  trainWidth: number;
  /** Up from the hem; 0 for none. */
  slit: number;
  flounces: number;
  /** In square metres, without the train. */
  area: number;
  trainArea: number;
}

function ringsOf(gown: Gown, body: Body, top: number, release: number, hem: number): Ring[] {
  const { flare, spring, curve } = SKIRT_CUTS[gown.silhouette];
  const held = spring > 0.3 ? 1 : CLOTHS[gown.fabrics.skirt].body;
  const drop = release - hem;
  const flareCm =
    flare * held * mix(0.55, 1.45, gown.skirt.fullness) * (drop / release) ** 0.8 * body.heightAt(1);
  const anchor = body.girthAt(release);
  let widest = 0;
  return steps(top, hem, 60).map((level) => {
    let girth = body.girthAt(level);
    if (level < release) {
      const fall = clamp(
        (body.heightAt(release) - body.heightAt(level)) / (body.heightAt(release) - body.heightAt(hem)),
      );
      widest = Math.max(widest, girth - anchor);
      const flared = 2 * Math.PI * flareCm * mix(fall ** curve, 1 - Math.exp(-7 * fall), spring);
      // Like a maximum, but with no corner where the cloth leaves her hips.
      girth = anchor + ((flared + widest * 0.3) ** 4 + widest ** 4) ** 0.25;
    }
    return {
      height: Math.max(body.heightAt(level), FLOOR_CLEARANCE_CM),
      girth,
      halfWidth: body.halfWidth(girth, level),
    };
  });
}

/** The cloth between the seam and a height: its length down a panel, and its area as a stack of cones. */
function measureDownTo(rings: readonly Ring[], height: number): { length: number; area: number } {
  let [length, area] = [0, 0];
  rings.forEach((ring, index) => {
    const above = rings[index - 1];
    if (!above || above.height <= height) return;
    const share = ring.height >= height ? 1 : (above.height - height) / (above.height - ring.height);
    const slant = share * Math.hypot(above.height - ring.height, (ring.girth - above.girth) / (2 * Math.PI));
    length += slant;
    area += (slant * (above.girth + ring.girth)) / 2 / 1e4;
  });
  return { length, area };
}

/** Her taped hollow to hem places a short hem, if it is near enough to be for a hem of this name. */
function frontHemLevel({ hem }: Gown, { heightAt, hollowToHem }: Body): number {
  const usual = HEM_LEVELS[hem];
  if (hem === 'floor' || hollowToHem === undefined) return usual;
  const levels = steps(0, LEVEL.hip, 180).map((level): Knot => [heightAt(level), level]);
  const taped = between(levels, heightAt(HOLLOW) - hollowToHem);
  return Math.abs(taped - usual) < 0.08 ? taped : usual;
}

export function skirtOf(gown: Gown, body: Body): Skirt {
  const cut = SKIRT_CUTS[gown.silhouette];
  const top = cut.waist ?? SEAM_LEVELS[gown.waist];
  const front = frontHemLevel(gown, body);
  const lowest = gown.hem === 'high-low' ? 0 : front;
  const release =
    cut.release === 'waist' ? top : Math.min(Math.max(cut.release, lowest + cut.flare / 2 + 0.02), top);
  const rings = ringsOf(gown, body, top, release, lowest);
  const [seam, hem] = [rings[0], rings.at(-1)] as [Ring, Ring];
  const frontHemHeight = Math.max(body.heightAt(front), FLOOR_CLEARANCE_CM);
  const [ahead, behind] = [measureDownTo(rings, frontHemHeight), measureDownTo(rings, 0)];
  const dip = cut.waist === undefined && gown.waist === 'basque' ? BASQUE_DIP_CM : 0;
  const train = lowest === 0 ? gown.trainCm : 0;
  const trainWidth = train > 0 ? hem.girth / Math.PI + Math.min(train, 110) * 0.4 : 0;
  const slitTop = body.heightAt(clamp(front + 0.2, 0.72, LEVEL.hip - 0.11));
  const flounceDepth = FLOUNCE_DEPTHS[gown.skirt.treatment];
  return {
    rings,
    hasSeam:
      gown.silhouette !== 'shift' ||
      gown.skirt.treatment !== 'plain' ||
      gown.fabrics.bodice !== gown.fabrics.skirt,
    seamLevel: top,
    seam,
    hem,
    dip,
    releaseHeight: body.heightAt(release),
    frontHemHeight,
    frontLength: ahead.length - dip,
    backLength: behind.length + train,
    train,
    trainWidth,
    slit: gown.skirt.slit === 'none' ? 0 : ahead.length - measureDownTo(rings, slitTop).length,
    flounces: flounceDepth ? Math.max(Math.round((release - lowest) / flounceDepth), 2) : 0,
    area: (ahead.area + behind.area) / 2,
    // Half an ellipse.
    trainArea: ((Math.PI / 4) * train * trainWidth) / 1e4,
  };
}
