import { logistic, steps } from '../math/scalar.ts';
import { distance2, type Vec2 } from '../math/vector.ts';
import { runModel } from './models.ts';
import { type Region, regionFacing, toPhoto } from './region.ts';

const SIDE = 224;
const VALUES_PER_ANCHOR = 12;
const LEAST_SCORE = 0.3;

/** The detector's anchors: grids of 28, 14 and 7 cells a side, with 2, 2 and 6 anchors in each cell. */
const ANCHORS = [
  [28, 2],
  [14, 2],
  [7, 6],
].flatMap(([cells, repeats]) =>
  Array.from({ length: cells * cells * repeats }, (_, index): Vec2 => {
    const cell = Math.floor(index / repeats);
    return [((cell % cells) + 0.5) / cells, (Math.floor(cell / cells) + 0.5) / cells];
  }),
);

export interface Sighting {
  score: number;
  face: Vec2;
  faceWidth: number;
  /** Where the whole body should be. */
  body: Region;
}

async function scan(photo: ImageBitmap, window: Region): Promise<Sighting[]> {
  const outputs = await runModel('detector', photo, window);
  const [scores, values] = [outputs(ANCHORS.length), outputs(ANCHORS.length * VALUES_PER_ANCHOR)];
  return ANCHORS.flatMap(([anchorX, anchorY], anchor) => {
    const score = logistic(scores[anchor]);
    if (score < LEAST_SCORE) return [];
    const start = anchor * VALUES_PER_ANCHOR;
    const point = (offset: number): Vec2 =>
      toPhoto(window, anchorX + values[start + offset] / SIDE, anchorY + values[start + offset + 1] / SIDE);
    const faceWidth = (Math.abs(values[start + 2]) / SIDE) * window.side;
    return [{ score, face: point(0), faceWidth, body: regionFacing(point(4), point(6), 2.5) }];
  });
}

/** The whole photo, then squares along it: at the model's size, a face in a long photo is only a few pixels. */
function windowsOver({ width, height }: ImageBitmap): Region[] {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const whole: Region = { centre: [width / 2, height / 2], side: long, angle: 0 };
  if (long < short * 1.2) return [whole];
  const places = steps(short / 2, long - short / 2, Math.min(Math.ceil((long / short - 1) * 1.5), 4));
  return [
    whole,
    ...places.map(
      (place): Region => ({
        centre: width > height ? [place, short / 2] : [short / 2, place],
        side: short,
        angle: 0,
      }),
    ),
  ];
}

/** Likely people, surest first, one sighting for each face. */
export async function sightPeople(photo: ImageBitmap): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  for (const window of windowsOver(photo)) sightings.push(...(await scan(photo, window)));
  const distinct: Sighting[] = [];
  for (const sighting of sightings.sort((a, b) => b.score - a.score)) {
    if (distinct.every(({ face, faceWidth }) => distance2(face, sighting.face) > faceWidth * 0.6))
      distinct.push(sighting);
  }
  return distinct;
}
