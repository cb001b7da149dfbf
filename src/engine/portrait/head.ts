import { mean, mix, ramp, steps } from '../math/scalar.ts';
import { blur, grow, joinedTo, shrink, snapToEdges, spread } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Plane, packChannels, planeOf, sharpened } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { coloursIn, meanBetween } from './palette.ts';

export interface Head {
  /** Her face, and her hair or headscarf wherever it falls in front of her. */
  matte: Plane;
  /** The colour just inside that outline, spread outwards; alpha is the hair that hangs behind her shoulders. */
  hair: Pixels;
  isInScarf: boolean;
}

/** Hair is black, grey, or some shade of brown, red or blonde. */
function isCloth({ picture }: CloseUp, { sureHair }: Classes): boolean {
  const [red, green, blue] = meanBetween(coloursIn(picture, sureHair), 0.3, 0.7) ?? [0, 0, 0];
  const isWhite = Math.min(red, green, blue) > 0.68 && red - blue < 0.12;
  return isWhite || blue - red > 0.14 || green - red > 0.08 || (blue - green > 0.12 && red > 0.3);
}

/** A hijab carries on under her chin, where hair leaves her throat bare and even a high collar leaves a little. */
function isWrappedUnderChin({ sheet, anatomy, skinFromFront }: CloseUp, classes: Classes): boolean {
  const [x, y] = anatomy.face.chin;
  const under = (plane: Plane): number =>
    mean(
      steps(0.008, 0.04, 5).flatMap((drop) =>
        [-0.025, 0, 0.025].map((aside) => sheet.read(plane, x + aside, y - drop)),
      ),
    );
  return (
    !skinFromFront && anatomy.face.isMeshed && under(classes.hairLike) > 0.85 && under(classes.skin) < 0.05
  );
}

function headMatte(closeUp: CloseUp, classes: Classes, isWrapped: boolean): Plane {
  const { sheet, picture, figure, fineFigure, brushed, anatomy, skinFromFront } = closeUp;
  const { face, head } = anatomy;
  const hair = blur(classes.hair, sheet.pixels(0.003)).values;
  const thickHair = blur(classes.hair, sheet.pixels(0.008)).values;
  const onFace = (i: number): number => ramp(-0.004, 0.001, classes.inFace.values[i]);
  const rough = sheet.paint((i, x, y) => {
    if (figure.values[i] < 0.3) return onFace(i);
    const aboveJaw =
      ramp(face.chin[1] + 0.015, face.chin[1] + 0.045, y) *
      ramp(0.26, 0.22, Math.sqrt((x - head[0]) ** 2 + (y - head[1]) ** 2)) *
      ramp(0.05, 0.07, classes.toArm.values[i]);
    // Over her clothes, a wisp is more often a shadow or a seam than hair.
    const locks = ramp(0.4, 0.65, hair[i]) * mix(ramp(0.35, 0.55, thickHair[i]), 1, ramp(1.44, 1.5, y));
    const drape = isWrapped
      ? ramp(0.006, 0, 1.37 + 4 * (x - head[0]) ** 2 - y) * ramp(0.3, 0.6, classes.hairLike.values[i])
      : 0;
    return Math.max(onFace(i), ramp(0.3, 0.7, figure.values[i]) * Math.max(aboveJaw, locks, drape));
  });
  const joined = joinedTo(rough, sharpened(classes.inFace, 0, 0.01), sheet.pixels(0.006));
  const snapped = sharpened(snapToEdges(joined, picture, sheet.pixels(0.006)), 0.2, 0.85);
  // The fine cut-out may take in an umbrella or a passer-by, so it decides only the rim.
  const rim = fineFigure && grow(snapped, sheet.pixels(0.012)).values;
  return sheet.paint((i, _, y) => {
    const isOpen =
      ramp(face.chin[1] - 0.01, face.chin[1] + 0.03, y) * ramp(0.05, 0.07, classes.toArm.values[i]);
    const outline =
      fineFigure && rim ? mix(snapped.values[i], rim[i], isOpen) * fineFigure.values[i] : snapped.values[i];
    return Math.max(onFace(i) * (skinFromFront ? figure.values[i] : 1), outline * (1 - brushed.values[i]));
  });
}

/**
 * Her old clothes hid the ends of her hair, or were too like it to tell apart. So hair carries on down, behind the
 * new shoulders: for as long as the photo looks like hair, and a little way where it doesn't.
 */
function hairBehind({ sheet, figure, brushed, anatomy }: CloseUp, classes: Classes, locks: Plane): Plane {
  const { width } = sheet;
  const fall = planeOf(sheet);
  const fading = 1 / sheet.pixels(0.07);
  sheet.paint((i, x, y) => {
    if (y > 1.6 || y < 1.3 || i < width + 1) return 0;
    // Hair follows the neck inwards freely, but spreads outwards only slowly.
    const outwards = Math.sign(x - anatomy.head[0]);
    const above = Math.max(
      fall.values[i - width],
      fall.values[i - width + outwards] - 0.02,
      fall.values[i - width - outwards] - 0.22,
    );
    const carried = (above - fading * (1 - classes.hairLike.values[i])) * ramp(0.1, 0.5, figure.values[i]);
    fall.values[i] = Math.max(locks.values[i], carried) * (1 - brushed.values[i]);
    return 0;
  });
  const soft = blur(fall, sheet.pixels(0.004)).values;
  return sheet.paint((i, _, y) => ramp(0.3, 0.6, soft[i]) * ramp(1.58, 1.54, y));
}

export function findHead(closeUp: CloseUp, classes: Classes): Head {
  const { sheet, picture } = closeUp;
  const isWrapped = isWrappedUnderChin(closeUp, classes);
  const matte = headMatte(closeUp, classes, isWrapped);
  const core = shrink(matte, sheet.pixels(0.004));
  const locks = planeOf(
    sheet,
    (i) =>
      core.values[i] *
      ramp(-0.004, -0.014, classes.inFace.values[i]) *
      ramp(0.3, 0.6, classes.hairLike.values[i]),
  );
  const behind = hairBehind(closeUp, classes, locks);
  const known = planeOf(sheet, (i) =>
    Math.max(
      core.values[i] *
        Math.max(ramp(-0.008, 0, classes.inFace.values[i]), ramp(0.5, 0.2, classes.skin.values[i])),
      behind.values[i] * ramp(0.7, 0.95, classes.hairLike.values[i]) * ramp(0.7, 1, closeUp.figure.values[i]),
    ),
  );
  return {
    matte,
    hair: packChannels(...eachChannel((channel) => spread(picture[channel], known)), behind),
    isInScarf: isWrapped || isCloth(closeUp, classes),
  };
}
