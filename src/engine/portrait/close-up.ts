import type { Stroke } from '../../domain/fit.ts';
import type { Box } from '../../domain/picture.ts';
import type { Rgb } from '../math/colour.ts';
import { mix, ramp } from '../math/scalar.ts';
import type { StudyRequest } from '../protocol.ts';
import { snapToEdges } from '../raster/filters.ts';
import { createPen, decodePixels } from '../raster/pixels.ts';
import { type Plane, type Planes3, sample, sharpened, splitChannels } from '../raster/plane.ts';
import { findHand } from '../vision/hand.ts';
import { findMatte } from '../vision/matte.ts';
import type { Person } from '../vision/person.ts';
import type { Mask, Region } from '../vision/region.ts';
import { type Anatomy, anatomyOf } from './anatomy.ts';
import type { Area } from './portrait.ts';
import { areaBetween, type Placement, placementOf, Sheet } from './sheet.ts';

/** Pixels to a scene unit. A small photo has no more than this to give, and is quicker for it. */
const DENSITY = { least: 420, most: 600 };
const CUTOUT_SIDE = 768;

export interface StudyOptions extends Partial<Pick<StudyRequest, 'floor' | 'cutout'>> {
  strokes: Stroke[];
  /** Given for a photo of her back. */
  skinFromFront?: Rgb;
}

/** Her upper body, close up: what the later steps all read. */
export interface CloseUp {
  sheet: Sheet;
  picture: Planes3;
  anatomy: Anatomy;
  /** Her against the room. */
  figure: Plane;
  /** The same from the fine cut-out, once there is one. */
  fineFigure: Plane | null;
  /** All that may be her or her clothes, such as a hood that the pose model misses. */
  bulk: Plane;
  /** What she has brushed away. */
  brushed: Plane;
  skinFromFront: Rgb | null;
}

function closeArea({ arms, head }: Anatomy): Area {
  const points = [head, ...arms.flatMap(({ shoulder, elbow, bones }) => [shoulder, elbow, ...bones.flat()])];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return areaBetween(
    [Math.min(...xs, -0.24) - 0.1, Math.min(...ys, 0.84) - 0.06],
    [Math.max(...xs, 0.24) + 0.1, Math.max(Math.max(...ys) + 0.08, head[1] + 0.28)],
  );
}

function regionAt({ toPhoto, unit }: Placement, x: number, y: number, side: number): Region {
  return { centre: toPhoto([x, y]), side: side * unit, angle: 0 };
}

export async function cropHead(photo: ImageBitmap, person: Person): Promise<{ blob: Blob; box: Box }> {
  const placement = placementOf(person.pose);
  const [x, y] = anatomyOf(person, [], placement).head;
  const { centre, side } = regionAt(placement, x, y - 0.12, 0.86);
  const [left, top] = [centre[0] - side / 2, centre[1] - side / 2];
  const pen = createPen(CUTOUT_SIDE, CUTOUT_SIDE);
  // Past the photo's edge is filled with the photo stretched, as a hard edge there would pass for an outline.
  pen.drawImage(photo, 0, 0, CUTOUT_SIDE, CUTOUT_SIDE);
  pen.drawImage(photo, left, top, side, side, 0, 0, CUTOUT_SIDE, CUTOUT_SIDE);
  const { width, height } = photo;
  return {
    blob: await pen.canvas.convertToBlob(),
    box: { left: left / width, top: top / height, width: side / width, height: side / height },
  };
}

async function maskOfCutout(
  { blob, photoBox }: NonNullable<StudyOptions['cutout']>,
  photo: ImageBitmap,
): Promise<Mask> {
  const [plane] = splitChannels(await decodePixels(blob, CUTOUT_SIDE));
  return (x, y) => {
    const u = photoBox.left + (x / photo.width) * photoBox.width;
    const v = photoBox.top + (y / photo.height) * photoBox.height;
    return u < 0 || u > 1 || v < 0 || v > 1
      ? Number.NaN
      : sample(plane, u * CUTOUT_SIDE - 0.5, v * CUTOUT_SIDE - 0.5);
  };
}

export async function takeCloseUp(
  photo: ImageBitmap,
  person: Person,
  placement: Placement,
  { strokes, cutout, skinFromFront }: StudyOptions,
): Promise<CloseUp> {
  const { pose } = person;
  const hands = [
    await findHand(photo, pose.left, placement.unit),
    await findHand(photo, pose.right, placement.unit),
  ];
  const anatomy = anatomyOf(person, hands, placement, skinFromFront !== undefined);
  const density = Math.min(Math.max(placement.unit, DENSITY.least), DENSITY.most);
  const sheet = new Sheet(closeArea(anatomy), density, placement);
  const picture = splitChannels(sheet.crop(photo));
  const [headX, headY] = anatomy.head;
  const body = sheet.trace(pose.mask);
  const head = sheet.trace(
    await findMatte(photo, regionAt(placement, headX, headY - 0.09, 0.72)),
    body,
  ).values;
  const rough = sheet.paint((i, x, y) =>
    mix(body.values[i], head[i], 0.75 * ramp(1.3, 1.44, y) * ramp(0.3, 0.2, Math.abs(x - headX))),
  );
  const figure = sharpened(snapToEdges(rough, picture, sheet.pixels(0.01)), 0.1, 0.9);
  return {
    sheet,
    picture,
    anatomy,
    figure,
    fineFigure: cutout ? sheet.trace(await maskOfCutout(cutout, photo), figure) : null,
    bulk: sheet.paint((i) => Math.max(body.values[i], head[i])),
    brushed: sheet.brush(strokes, photo),
    skinFromFront: skinFromFront ?? null,
  };
}
