import { brightness, type Rgb } from '../math/colour.ts';
import { clamp, mix, ramp } from '../math/scalar.ts';
import { blur, joinedTo, shrink, spread } from '../raster/filters.ts';
import { eachChannel, type Plane, packChannels, planeOf, product, sharpened } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { withinArm } from './fit-arm.ts';
import type { BodyFit } from './fit-body.ts';
import type { Hands } from './hands.ts';
import type { Portrait } from './portrait.ts';

export interface BareSkin {
  /** Her arms where they pass in front of the gown. */
  forearms: Plane;
  /** The skin of hers that is used. */
  used: Plane;
}

/** Her own skin on her arms, hands, throat and chest. */
export function findBareSkin(
  closeUp: CloseUp,
  classes: Classes,
  fit: BodyFit,
  head: Plane,
  hands: Hands,
): BareSkin {
  const { sheet, anatomy, brushed } = closeUp;
  const { chin, isMeshed } = anatomy.face;
  const skin = blur(classes.skin, sheet.pixels(0.003)).values;
  // Near her hair, skin is streaked with strands and their shadows.
  const nearHair = blur(
    sheet.paint(
      (i) => Math.max(classes.hair.values[i], head.values[i]) * ramp(0, -0.02, classes.inFace.values[i]),
    ),
    sheet.pixels(0.012),
  ).values;
  const forearms = planeOf(sheet);
  const onArms = sheet.paint((i, x, y) => {
    if (classes.toArm.values[i] > 0.1) return 0;
    let matte = 0;
    for (const arm of fit.arms) {
      const { depth, bare, along } = withinArm(arm, x, y);
      forearms.values[i] = Math.max(forearms.values[i], ramp(-0.002, 0.002, depth) * ramp(0.3, 0.9, along));
      matte = Math.max(
        matte,
        ramp(0.001, 0.005, depth) * bare * ramp(0.35, 0.7, skin[i]) * ramp(0.2, 0.05, nearHair[i]),
      );
    }
    return matte;
  });
  const onChest = sheet.paint(
    (i, x, y) =>
      ramp(0.55, 0.85, skin[i]) *
      ramp(1.3, 1.35, y) *
      Math.max(
        ramp(0.25, 0.08, nearHair[i]),
        ramp(0.06, 0.04, Math.abs(x - chin[0])) * ramp(0.4, 0.25, nearHair[i]),
      ) *
      (1 - head.values[i]) *
      ramp(0.2, 0.15, Math.abs(x - anatomy.shoulders[0])),
  );
  const throat = sheet.paint(
    (i, x, y) =>
      onChest.values[i] *
      Number(isMeshed && Math.abs(x - chin[0]) < 0.03 && y < chin[1] && y > chin[1] - 0.05),
  );
  // A scrap of throat between collar and hair would be a blotch on painted skin.
  const breadth = blur(onChest, sheet.pixels(0.018)).values;
  const chest = joinedTo(onChest, throat, sheet.pixels(0.008)).values.map(
    (value, i) => value * ramp(0.42, 0.6, breadth[i]),
  );

  const bareSkin = shrink(
    planeOf(sheet, (i) => Math.max(onArms.values[i], chest[i], hands.bare.values[i])),
    sheet.pixels(0.003),
  );
  const company = blur(bareSkin, sheet.pixels(0.016)).values;
  const handCores = blur(hands.matte, 1).values;
  const used = planeOf(sheet, (i) =>
    Math.max(
      bareSkin.values[i] * ramp(0.25, 0.42, company[i]) * (1 - head.values[i]) * (1 - brushed.values[i]),
      ramp(0.7, 0.95, handCores[i]) * hands.bare.values[i],
    ),
  );
  return { forearms, used };
}

/** Her own skin spread outwards, and the tone to paint beside it, so that the two meet with no seam. */
export function skinLayers(
  { sheet, picture }: CloseUp,
  classes: Classes,
  used: Plane,
  hands: Plane,
  tone: Rgb,
): Pick<Portrait['close'], 'realSkin' | 'skinTone'> {
  const nearby = blur(used, sheet.pixels(0.018)).values;
  const nearHands = sharpened(blur(hands, sheet.pixels(0.012)), 0.02, 0.4).values;
  const weight = sheet.paint((i) => Math.max(ramp(0.05, 0.7, nearby[i]), 0.6 * used.values[i], nearHands[i]));

  const reach = sheet.pixels(0.045);
  const around = blur(used, reach).values;
  const [red, green, blue] = eachChannel((channel) => blur(product(picture[channel], used), reach));
  const [toneRed, toneGreen, toneBlue] = eachChannel(() => planeOf(sheet));
  for (let i = 0; i < around.length; i++) {
    const share = 1 / (around[i] + 1e-5);
    const local: Rgb = [red.values[i] * share, green.values[i] * share, blue.values[i] * share];
    // A hand may be in deep shade or a patch of sun, so what is near pulls her tone only so far.
    const level = brightness(local) + 1e-5;
    const freedom = 1 + 1.6 * ramp(0.03, 0.2, around[i]);
    const held =
      clamp(level, brightness(tone) * (1 - 0.14 * freedom), brightness(tone) * (1 + 0.09 * freedom)) / level;
    const pull = 0.85 * Math.sqrt(ramp(0, 0.2, around[i]));
    toneRed.values[i] = mix(tone[0], local[0] * held, pull);
    toneGreen.values[i] = mix(tone[1], local[1] * held, pull);
    toneBlue.values[i] = mix(tone[2], local[2] * held, pull);
  }
  // Spread far, the colour of an edge would pass for a cuff, so it gives way to her tone.
  const close = blur(used, sheet.pixels(0.008)).values;
  const real = [toneRed, toneGreen, toneBlue].map(({ values: painted }, channel) => {
    const own = spread(picture[channel], used).values;
    return planeOf(sheet, (i) =>
      mix(painted[i] * 0.95, own[i], Math.max(used.values[i], ramp(0.03, 0.3, close[i]))),
    );
  });
  return {
    realSkin: packChannels(...real, weight),
    skinTone: packChannels(toneRed, toneGreen, toneBlue, sharpened(classes.inFace, -0.001, 0.004)),
  };
}

/** A mask's soft shadow, thrown down and away from the light. */
export function shadowOf({ sheet }: CloseUp, mask: Plane, lightSide: number, distance: number): Plane {
  const soft = blur(mask, sheet.pixels(distance * 0.7));
  return sheet.paint((_, x, y) => sheet.read(soft, x + lightSide * distance * 0.6, y + distance));
}
