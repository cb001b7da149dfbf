import { ringNoise } from '../math/noise.ts';
import { mean, mix, ramp, steps } from '../math/scalar.ts';
import { blur, grow, joinedTo, shrink, snapToEdges, spread } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { eachChannel, type Plane, packChannels, planeOf, sharpened } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { hairBehind } from './hair-behind.ts';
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

/** Hair that lies on her clothes is found as blunt lumps. This draws its ends out into strands. */
function feathered({ sheet, anatomy }: CloseUp, matte: Plane, isScarf: boolean): Plane {
  if (isScarf) return matte;
  const soft = blur(matte, sheet.pixels(0.0045));
  const [, chin] = anatomy.face.chin;
  return sheet.paint((i, x, y) => {
    if (y > chin || soft.values[i] < 0.01) return matte.values[i];
    const length = (soft.values[i] + sheet.read(soft, x, y - 0.008) + sheet.read(soft, x, y + 0.006)) / 3;
    const strand = 0.2 * ringNoise(x + 0.004 * Math.sin(y * 70), 330, y * 22, 1);
    const wispy = ramp(0.36, 0.8, length + strand * ramp(1, 0.7, length)) * ramp(0, 0.6, matte.values[i]);
    return mix(matte.values[i], wispy, ramp(chin - 0.005, chin - 0.03, y));
  });
}

/** The fine cut-out decides only the rim, and only if it mostly agrees: it can lose dark hair in a dark room. */
function refined({ sheet, anatomy }: CloseUp, classes: Classes, matte: Plane, fine: Plane): Plane {
  const core = shrink(matte, sheet.pixels(0.006)).values;
  let [total, lost] = [0, 0];
  for (let i = 0; i < core.length; i++) {
    total += core[i];
    lost += core[i] * (1 - fine.values[i]);
  }
  if (lost > total * 0.12) return matte;
  const rim = grow(matte, sheet.pixels(0.008)).values;
  const [, chin] = anatomy.face.chin;
  return sheet.paint((i, _, y) => {
    const isOpen = ramp(chin - 0.01, chin + 0.03, y) * ramp(0.05, 0.07, classes.toArm.values[i]);
    return mix(matte.values[i], rim[i], isOpen) * ramp(0.3, 0.95, fine.values[i]);
  });
}

function headMatte(closeUp: CloseUp, classes: Classes, isWrapped: boolean): Plane {
  const { sheet, picture, figure, fineFigure, brushed, anatomy, skinFromFront } = closeUp;
  const { face, head } = anatomy;
  const hair = blur(classes.hair, sheet.pixels(0.003)).values;
  const thickHair = blur(classes.hair, sheet.pixels(0.008)).values;
  // The face model overshoots a profile, and only guesses at a face it can't see: there its rim counts only where she is.
  const herself = blur(
    planeOf(sheet, (i) => classes.skin.values[i] + classes.hair.values[i]),
    1,
  ).values;
  const isExact = face.isMeshed && Math.abs(face.centre[0] - head[0]) < 0.03;
  const onFace = (i: number): number =>
    ramp(-0.004, 0.001, classes.inFace.values[i]) *
    (isExact
      ? 1
      : Math.max(
          ramp(0.2, 0.6, figure.values[i]) * ramp(0.1, 0.4, herself[i]),
          skinFromFront ? 0 : ramp(0.025, 0.035, classes.inFace.values[i]),
        ));
  const rough = sheet.paint((i, x, y) => {
    if (figure.values[i] < 0.3) return onFace(i);
    const aboveJaw =
      ramp(face.chin[1] + 0.015, face.chin[1] + 0.045, y) *
      ramp(0.26, 0.22, Math.sqrt((x - head[0]) ** 2 + (y - head[1]) ** 2)) *
      ramp(0.05, 0.07, classes.toArm.values[i]);
    // Over her clothes, a wisp is more often a shadow or a seam than hair.
    const locks = ramp(0.4, 0.65, hair[i]) * mix(ramp(0.35, 0.55, thickHair[i]), 1, ramp(1.44, 1.5, y));
    const isThroat =
      face.isMeshed && y < face.chin[1] && Math.abs(x - mix(face.chin[0], head[0], 0.4)) < 0.028;
    const drape = isWrapped
      ? ramp(0.006, 0, 1.37 + 4 * (x - head[0]) ** 2 - y) * ramp(0.3, 0.6, classes.hairLike.values[i])
      : 0;
    return Math.max(
      onFace(i),
      ramp(0.3, 0.7, figure.values[i]) * Math.max(aboveJaw, isThroat ? 0 : locks, drape),
    );
  });
  // A highlight in her hair can pass for cloth, and would leave a hole with the gown showing through.
  const enclosed = blur(rough, sheet.pixels(0.013), 1).values;
  const whole = planeOf(sheet, (i) =>
    Math.max(rough.values[i], ramp(0.6, 0.7, enclosed[i]) * ramp(0.6, 0.9, figure.values[i])),
  );
  const joined = joinedTo(whole, sharpened(classes.inFace, 0, 0.01), sheet.pixels(0.006));
  const snapped = feathered(
    closeUp,
    sharpened(snapToEdges(joined, picture, sheet.pixels(0.006)), 0.2, 0.85),
    isWrapped,
  );
  const outline = fineFigure ? refined(closeUp, classes, snapped, fineFigure) : snapped;
  // The last pixels of an outline are part room, whatever the mask says.
  const soft = blur(outline, 2, 1).values;
  return planeOf(sheet, (i) =>
    Math.max(onFace(i), Math.min(outline.values[i], ramp(0.2, 1.02, soft[i])) * (1 - brushed.values[i])),
  );
}

export function findHead(closeUp: CloseUp, classes: Classes): Head {
  const { sheet } = closeUp;
  const isWrapped = isWrappedUnderChin(closeUp, classes);
  const matte = headMatte(closeUp, classes, isWrapped);
  const core = shrink(matte, sheet.pixels(0.004));
  const locks = planeOf(
    sheet,
    (i) =>
      matte.values[i] *
      ramp(-0.004, -0.014, classes.inFace.values[i]) *
      ramp(0.3, 0.6, classes.hairLike.values[i]),
  );
  const behind = hairBehind(closeUp, classes, locks, core);
  const known = planeOf(sheet, (i) =>
    Math.max(core.values[i], behind.matte.values[i] * behind.isKnown.values[i]),
  );
  return {
    matte,
    hair: packChannels(...eachChannel((channel) => spread(behind.picture[channel], known)), behind.matte),
    isInScarf: isWrapped || isCloth(closeUp, classes),
  };
}
