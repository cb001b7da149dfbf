import type { Region } from 'sharp';
import { fromRaster, type Raster, sample, toRaster } from './raster.ts';

/** Where her head is in the reply: the middle of her face in pixels, and its size and tilt against the guide's. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
  /** In radians. */
  tilt: number;
}

export interface Alignment extends Placement {
  /** The correlation of the two heads' features: 1 if they are the same, and near 0 if unrelated. */
  likeness: number;
}

type Score = (placement: Placement) => number;

/** The height of her face, in pixels, in the search of all nearby places and in the refinement of the best. */
const ROUGH = 14;
const FINE = 40;
/** How far she is looked for, in heights of her face. */
const REACH = 1.5;
const SCALES = [0.82, 0.9, 1, 1.1, 1.21];
const CANDIDATES = 3;
/** The oval that is compared, against her face: enough to take in her jaw and hairline, with little backdrop. */
const HEAD = 1.15;

/** Both pictures are of one size, and `face` is in the guide's pixels. */
export async function alignHead(guide: Raster, reply: Raster, face: Region): Promise<Alignment> {
  const [rough, fine] = await Promise.all([
    scorer(guide, reply, face, ROUGH),
    scorer(guide, reply, face, FINE),
  ]);
  const step = face.height / ROUGH;
  const best: Alignment[] = [];
  for (const scale of SCALES) {
    let found: Alignment = { x: 0, y: 0, scale, tilt: 0, likeness: -Infinity };
    for (let down = -REACH * ROUGH; down <= REACH * ROUGH; down++) {
      for (let across = -REACH * ROUGH; across <= REACH * ROUGH; across++) {
        const x = face.left + face.width / 2 + across * step;
        const placement = { x, y: face.top + face.height / 2 + down * step, scale, tilt: 0 };
        const likeness = rough(placement);
        if (likeness > found.likeness) found = { ...placement, likeness };
      }
    }
    best.push(found);
  }
  return best
    .sort((one, other) => other.likeness - one.likeness)
    .slice(0, CANDIDATES)
    .map((start) => climb(fine, start, face.height))
    .reduce((one, other) => (other.likeness > one.likeness ? other : one));
}

/** Moves one thing at a time while that helps, in ever smaller steps. */
function climb(score: Score, start: Placement, faceHeight: number): Alignment {
  let best = { ...start, likeness: score(start) };
  for (let step = 0.04, tries = 0; step > 0.002 && tries < 60; tries++) {
    const before = best;
    const moves = { x: step * faceHeight, y: step * faceHeight, scale: step, tilt: step };
    for (const key of ['x', 'y', 'scale', 'tilt'] as const) {
      for (const sign of [1, -1]) {
        const moved = { ...best, [key]: best[key] + sign * moves[key] };
        const likeness = score(moved);
        if (likeness > best.likeness) best = { ...moved, likeness };
      }
    }
    if (best === before) step /= 2;
  }
  return best;
}

async function scorer(guide: Raster, reply: Raster, face: Region, detail: number): Promise<Score> {
  const shrink = detail / face.height;
  const [own, drawn] = await Promise.all([features(guide, shrink, detail), features(reply, shrink, detail)]);
  const [perX, perY] = [own.width / guide.width, own.height / guide.height];
  const [middleX, middleY] = [(face.left + face.width / 2) * perX, (face.top + face.height / 2) * perY];
  const points = ovalPoints((face.width * shrink * HEAD) / 2, (detail * HEAD) / 2).map(([across, down]) => ({
    across,
    down,
    level: sample(own, middleX + across, middleY + down),
  }));
  const mean = points.reduce((sum, { level }) => sum + level, 0) / points.length;
  const spread = points.reduce((sum, { level }) => sum + (level - mean) ** 2, 0);

  return ({ x, y, scale, tilt }) => {
    const [cos, sin] = [scale * Math.cos(tilt), scale * Math.sin(tilt)];
    let [sum, squares, products] = [0, 0, 0];
    for (const { across, down, level } of points) {
      const found = sample(drawn, x * perX + across * cos - down * sin, y * perY + across * sin + down * cos);
      sum += found;
      squares += found * found;
      products += found * (level - mean);
    }
    const spreads = spread * (squares - (sum * sum) / points.length);
    return spreads > 1 ? products / Math.sqrt(spreads) : 0;
  };
}

function ovalPoints(halfWidth: number, halfHeight: number): [number, number][] {
  const points: [number, number][] = [];
  for (let down = -Math.floor(halfHeight); down <= halfHeight; down++) {
    const reach = halfWidth * Math.sqrt(1 - (down / halfHeight) ** 2);
    for (let across = -Math.floor(reach); across <= reach; across++) points.push([across, down]);
  }
  return points;
}

/**
 * Each pixel against its surroundings, as a ratio. New light leaves that much as it was, and the features of a deep
 * complexion count for as much as those of a fair one.
 */
async function features(picture: Raster, shrink: number, detail: number): Promise<Raster> {
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * shrink)),
  );
  const grey = await toRaster(fromRaster(picture).resize(width, height, { fit: 'fill' }), 1);
  const around = await toRaster(fromRaster(grey).blur(detail / 9), 1);
  const data = grey.data.map((level, index) => {
    const contrast = Math.log((level + 12) / ((around.data[index] ?? 0) + 12));
    return 128 + 127 * Math.tanh(contrast * 4);
  });
  return { ...grey, data };
}
