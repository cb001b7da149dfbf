import { FIT_LEVELS, type Fit, type FitLevel, type Guides } from '../../domain/fit.ts';
import { clamp } from '../../engine/math/scalar.ts';

export type GuideName = keyof Guides;

/** A place to take hold of a guide: its level, or one of its ends. */
export type Grip = { guide: FitLevel; part: 'y' | 'left' | 'right' } | { guide: 'floor'; part: 'y' };

export const GUIDE_NAMES: readonly GuideName[] = [...FIT_LEVELS, 'floor'];

export const GUIDE_LABELS: Record<GuideName, string> = {
  shoulders: 'Shoulders',
  bust: 'Bust',
  waist: 'Waist',
  hips: 'Hips',
  floor: 'Floor',
};

/** How far past the photo's edge a guide may go. */
const REACH = { min: -0.25, max: 1.25 };
/** In lengths of her torso. */
const LEAST_GAP = 0.1;
const LEAST_LEG = 0.6;
/** In widths of her widest guide. */
const LEAST_WIDTH = 0.3;

export const torsoOf = ({ shoulders, hips }: Guides): number => hips.y - shoulders.y;

export const middleOf = ({ hips }: Guides): number => (hips.left + hips.right) / 2;

export const widestOf = (guides: Guides): number =>
  Math.max(...FIT_LEVELS.map((level) => guides[level].right - guides[level].left));

export const levelOf = (guides: Guides, guide: GuideName): number =>
  guide === 'floor' ? guides.floor : guides[guide].y;

export const placeOf = (guides: Guides, grip: Grip): number =>
  grip.guide === 'floor' ? guides.floor : guides[grip.guide][grip.part];

export function withFit(read: Guides, fit: Fit): Guides {
  const { shoulders = read.shoulders, bust = read.bust, waist = read.waist, hips = read.hips } = fit;
  return { shoulders, bust, waist, hips, floor: fit.floor ?? read.floor };
}

/** Guides keep their order and some width, so that they always describe a body. */
export function rangeOf(guides: Guides, grip: Grip): { min: number; max: number } {
  const around = (min: number, max: number): { min: number; max: number } => {
    const place = placeOf(guides, grip);
    return { min: Math.min(place, Math.max(min, REACH.min)), max: Math.max(place, Math.min(max, REACH.max)) };
  };
  if (grip.part !== 'y') {
    const { left, right } = guides[grip.guide];
    const least = widestOf(guides) * LEAST_WIDTH;
    return grip.part === 'left' ? around(REACH.min, right - least) : around(left + least, REACH.max);
  }
  const index = GUIDE_NAMES.indexOf(grip.guide);
  const [above, below] = [GUIDE_NAMES[index - 1], GUIDE_NAMES[index + 1]];
  const gapOver = (guide: GuideName): number => torsoOf(guides) * (guide === 'floor' ? LEAST_LEG : LEAST_GAP);
  return around(
    above ? levelOf(guides, above) + gapOver(grip.guide) : REACH.min,
    below ? levelOf(guides, below) - gapOver(below) : REACH.max,
  );
}

/** Finer than a pixel of any photo that we keep, and short to store. */
export const roundPlace = (place: number): number => Math.round(place * 10_000) / 10_000;

/** Her fit with one grip as near to `place` as it may go. Only that guide is added to it. */
export function moveGrip(read: Guides, fit: Fit, grip: Grip, place: number): Fit {
  const guides = withFit(read, fit);
  const { min, max } = rangeOf(guides, grip);
  const moved = roundPlace(clamp(place, min, max));
  if (moved === roundPlace(placeOf(guides, grip))) return fit;
  if (grip.guide === 'floor') return { ...fit, floor: moved };
  return { ...fit, [grip.guide]: { ...guides[grip.guide], [grip.part]: moved } };
}

/** A step is a share of her size, about half a centimetre, however far off she stood. Positive is down or right. */
export function nudgeGrip(read: Guides, fit: Fit, grip: Grip, steps: number): Fit {
  const step = grip.part === 'y' ? torsoOf(read) / 100 : widestOf(read) / 80;
  return moveGrip(read, fit, grip, placeOf(withFit(read, fit), grip) + step * steps);
}

export function widenGuide(read: Guides, fit: Fit, guide: FitLevel, steps: number): Fit {
  return nudgeGrip(
    read,
    nudgeGrip(read, fit, { guide, part: 'left' }, -steps),
    { guide, part: 'right' },
    steps,
  );
}
