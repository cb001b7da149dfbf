import type { Build, Fit, FitLevel, Guides, Span } from '../../domain/fit.ts';
import { halfWidthOf, LEVEL, limbsFor, type Shape, unitsPerCmAt } from '../body/shape.ts';
import { bendOf, type Stance } from '../body/stance.ts';
import { clamp, ramp } from '../math/scalar.ts';
import { add, type Vec2 } from '../math/vector.ts';
import type { Portrait } from './portrait.ts';

type Body = Pick<Portrait, 'shape' | 'stance' | 'photoArea'>;

/** A guide in the scene. */
interface Line {
  x: number;
  y: number;
  half: number;
}

const PARTS = { hips: 'hip', waist: 'waist', bust: 'bust', shoulders: 'shoulder' } as const;
/** However the guides are dragged, they stay in order with room for a bodice between them. */
const HEIGHTS: Record<FitLevel, Vec2> = {
  hips: [0.72, 1.02],
  waist: [0.98, 1.22],
  bust: [1.16, 1.36],
  shoulders: [1.3, 1.47],
};
const LEAST_GAP = 0.06;

/** The shoulder guide runs to the outside of her arms, which she can see, and not to the joints. */
const overhang = (level: FitLevel, { limbs }: Shape): number => (level === 'shoulders' ? 0.042 * limbs : 0);

function lineOf(level: FitLevel, { shape, stance }: Body): Line {
  const [x, y] = bendOf(stance).apply([0, LEVEL[PARTS[level]], 0]);
  return { x, y, half: shape[PARTS[level]] + overhang(level, shape) };
}

export function guidesOf(body: Body): Guides {
  const { left, bottom, width, height } = body.photoArea;
  const down = (y: number): number => 1 - (y - bottom) / height;
  const span = (level: FitLevel): Span => {
    const { x, y, half } = lineOf(level, body);
    return { y: down(y), left: (x - half - left) / width, right: (x + half - left) / width };
  };
  return {
    shoulders: span('shoulders'),
    bust: span('bust'),
    waist: span('waist'),
    hips: span('hips'),
    floor: down(0),
  };
}

function withBuild(shape: Shape, { heightCm, bustCm, waistCm, hipsCm }: Build): Shape {
  const unitsPerCm = heightCm ? unitsPerCmAt(heightCm) : shape.unitsPerCm;
  const bust = bustCm ? halfWidthOf('bust', bustCm, unitsPerCm) : shape.bust;
  const waist = waistCm ? halfWidthOf('waist', waistCm, unitsPerCm) : shape.waist;
  const hip = hipsCm ? halfWidthOf('hip', hipsCm, unitsPerCm) : shape.hip;
  const limbs = (shape.limbs * limbsFor({ bust, waist })) / limbsFor(shape);
  return { ...shape, unitsPerCm, bust, waist, hip, limbs };
}

/** Her arms hang from the new shoulders, and are back on her own by the elbow. */
function followShoulders({ arms }: Stance, from: Line, to: Line): Stance['arms'] {
  return arms.map((arm) => ({
    ...arm,
    stations: arm.stations.map((station) => ({
      ...station,
      centre: add(
        station.centre,
        [to.x - from.x + arm.side * (to.half - from.half), to.y - from.y, 0],
        ramp(0.9, 0, station.along),
      ),
    })),
  }));
}

/** Her measurements overrule the photo, and the guides she has dragged overrule both. */
export function adjusted<Her extends Body>(her: Her, fit: Partial<Fit> = {}, build: Build = {}): Her {
  const body = { ...her, shape: withBuild(her.shape, build) };
  const levels = Object.keys(PARTS) as FitLevel[];
  if (!levels.some((level) => fit[level])) return body;

  const { left, bottom, width, height } = body.photoArea;
  const shape = { ...body.shape };
  const [heights, sway]: Vec2[][] = [[[0, 0]], [body.stance.sway[0]]];
  let line = lineOf('hips', body);
  for (const level of levels) {
    const span = fit[level];
    line = span
      ? {
          x: left + ((span.left + span.right) / 2) * width,
          y: clamp(bottom + (1 - span.y) * height, ...HEIGHTS[level]),
          half: (Math.abs(span.right - span.left) / 2) * width,
        }
      : lineOf(level, body);
    line.y = Math.max(line.y, heights[heights.length - 1][1] + LEAST_GAP);
    shape[PARTS[level]] = clamp(line.half - overhang(level, shape), 0.08, 0.4);
    heights.push([LEVEL[PARTS[level]], line.y]);
    sway.push([LEVEL[PARTS[level]], line.x]);
  }
  const stance: Stance = {
    ...body.stance,
    levels: [...heights, [1.6, 1.6], [2, 2]],
    sway: [...sway, ...body.stance.sway.slice(-1)],
    arms: followShoulders(body.stance, lineOf('shoulders', body), line),
  };
  return { ...body, shape, stance };
}
