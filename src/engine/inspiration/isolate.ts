import { LEVEL } from '../body/shape.ts';
import { mean } from '../math/scalar.ts';
import { between2, distanceToSegment, type Vec2, type Vec3 } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Plane, type Planes3, splitChannels } from '../raster/plane.ts';
import { labOf } from './lab.ts';
import { fromPhoto, redraw, sheetOf } from './sheet.ts';
import type { Stand } from './stand.ts';

/** The dress told apart from its wearer and her surroundings. Every plane is a sheet. */
export interface Dress extends Pick<Stand, 'arms' | 'person'> {
  picture: Planes3;
  /** The dress with whoever or whatever is in it. */
  figure: Plane;
  cloth: Plane;
  /** Skin, or the form that stands for it. */
  bare: Plane;
  /** Cloth by its place as well as its colour: well inside the outline, and clear of her arms. */
  sureCloth: Plane;
  /** The level of the photo's lower edge. */
  lowestSeen: number;
}

const ARM_RADIUS = 0.05;
/** Folds and shadows change lightness far more than hue, so it counts for less. */
const LIGHTNESS_WEIGHT = 0.4;
const SHADES = 6;

export function isOnArm(arms: Stand['arms'], x: number, y: number, radius = ARM_RADIUS): boolean {
  return arms.some(
    ([shoulder, elbow, wrist]) =>
      distanceToSegment(x, y, shoulder, elbow) < radius ||
      distanceToSegment(x, y, elbow, between2(elbow, wrist, 1.55)) < radius,
  );
}

const gap = (a: Vec3, b: Vec3): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
const gapTo = (shades: Vec3[], colour: Vec3): number =>
  shades.reduce((least, shade) => Math.min(least, gap(shade, colour)), Infinity);

/** A few colours that stand for many (k-means). One that few pixels share is a stray, and is dropped. */
function shadesOf(colours: Vec3[]): Vec3[] {
  const sorted = colours.toSorted((a, b) => a[0] - b[0]);
  let groups = Array.from({ length: SHADES }, (_, nth) =>
    sorted.slice((sorted.length * nth) / SHADES, (sorted.length * (nth + 1)) / SHADES),
  );
  const centresOf = (least: number): Vec3[] =>
    groups
      .filter((group) => group.length > least)
      .map((group) => {
        const channel = (nth: number): number => mean(group.map((colour) => colour[nth]));
        return [channel(0), channel(1), channel(2)];
      });
  for (let round = 0; round < 5; round++) {
    const centres = centresOf(0);
    groups = centres.map(() => []);
    for (const colour of colours) {
      const gaps = centres.map((centre) => gap(centre, colour));
      groups[gaps.indexOf(Math.min(...gaps))].push(colour);
    }
  }
  return centresOf(colours.length * 0.07);
}

type Place = (x: number, y: number) => boolean;

const around =
  ([centreX, centreY]: Vec2, across: number, up: number): Place =>
  (x, y) =>
    Math.hypot((x - centreX) / across, (y - centreY) / up) < 1;

/** Where skin and hair are sure to be. A form's neck stands for skin. */
function landmarksOf({ person, arms }: Stand): { skin: Place[]; hair: Place[] } {
  if (!person) return { skin: [around([0, LEVEL.chin - 0.02], 0.04, 0.035)], hair: [] };
  const [x, y] = person.nose;
  const hands = arms.map(([, elbow, wrist]) => around(between2(elbow, wrist, 1.2), 0.015, 0.015));
  return person.hasFace
    ? {
        skin: [around([x * 0.9, y], 0.04, 0.022), around([x / 2, y - 0.1], 0.02, 0.02)],
        hair: [around([x, y + 0.115], 0.07, 0.02)],
      }
    : { skin: hands, hair: [around([x, y + 0.05], 0.06, 0.06)] };
}

/** Learns the colours of her skin, hair and dress from where each must be, then sorts every pixel among them. */
export function isolateDress(pixels: Pixels, stand: Stand): Dress {
  const { placement, arms, person } = stand;
  const channels = splitChannels(pixels);
  const picture = eachChannel((channel) => redraw(channels[channel], placement));
  const figure = redraw(stand.mask, placement);
  const inner = blur(figure, 3).values;
  const [red, green, blue] = picture.map((plane) => blur(plane, 1, 1).values);
  const colourAt = (index: number): Vec3 => {
    const [lightness, a, b] = labOf([red[index], green[index], blue[index]]);
    return [lightness * LIGHTNESS_WEIGHT, a, b];
  };
  const learn = (places: Place[], stride: number): Vec3[] => {
    const marked = sheetOf(
      (x, y, index) => index % stride === 0 && inner[index] > 0.8 && places.some((is) => is(x, y)),
    );
    const colours: Vec3[] = [];
    marked.values.forEach((isMarked, index) => {
      if (isMarked) colours.push(colourAt(index));
    });
    return shadesOf(colours);
  };

  const band =
    (low: number, high: number): Place =>
    (x, y) =>
      y > low && y < high && Math.abs(x) < 0.14 && !isOnArm(arms, x, y);
  const landmarks = landmarksOf(stand);
  const [skin, hair] = [learn(landmarks.skin, 1), learn(landmarks.hair, 1)];
  const fabric = [...learn([band(1.12, LEVEL.bust - 0.02)], 3), ...learn([band(0.76, 1.08)], 5)];

  const bare = sheetOf((_, __, index) => {
    if (figure.values[index] < 0.5) return false;
    const colour = colourAt(index);
    // A collar can stand where a form's neck would, and its colour is then the cloth's own.
    return gapTo(skin, colour) + (person ? 0 : 20) < gapTo(fabric, colour);
  });
  const cloth = sheetOf((_, y, index) => {
    if (figure.values[index] < 0.5 || bare.values[index]) return false;
    if (y < LEVEL.underbust) return true;
    const colour = colourAt(index);
    return gapTo(fabric, colour) < gapTo(hair, colour);
  });
  const solid = blur(cloth, 4).values;
  const sureCloth = sheetOf(
    (x, y, index) => y < LEVEL.bust && inner[index] > 0.97 && solid[index] > 0.6 && !isOnArm(arms, x, y),
  );
  return {
    picture,
    figure,
    arms,
    person,
    sureCloth,
    cloth: blur(cloth, 1, 1),
    bare: blur(bare, 1, 1),
    lowestSeen: fromPhoto(placement, [0, pixels.height])[1],
  };
}
