import { brightness, type Rgb } from '../math/colour.ts';
import { clamp, mix, ramp } from '../math/scalar.ts';
import { distance2 } from '../math/vector.ts';
import { blur, joinedTo, shrink, spread } from '../raster/filters.ts';
import { eachChannel, type Plane, packChannels, planeOf, product, sharpened } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
import { withinArm } from './fit-arm.ts';
import type { BodyFit } from './fit-body.ts';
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
  hands: Plane,
): BareSkin {
  const { sheet, anatomy, brushed } = closeUp;
  const { chin } = anatomy.face;
  const skin = blur(classes.skin, sheet.pixels(0.003)).values;
  const forearms = planeOf(sheet);
  const onArms = sheet.paint((i, x, y) => {
    if (classes.toArm.values[i] > 0.1) return 0;
    let matte = 0;
    for (const arm of fit.arms) {
      const { depth, bare, along } = withinArm(arm, x, y);
      forearms.values[i] = Math.max(forearms.values[i], ramp(-0.002, 0.002, depth) * ramp(0.3, 0.9, along));
      matte = Math.max(matte, ramp(0.001, 0.005, depth) * bare * ramp(0.35, 0.7, skin[i]));
    }
    return matte;
  });
  const onChest = sheet.paint(
    (i, x, y) =>
      ramp(0.55, 0.85, skin[i]) *
      ramp(1.3, 1.35, y) *
      (1 - head.values[i]) *
      ramp(0.2, 0.15, Math.abs(x - anatomy.shoulders[0])),
  );
  const throat = sheet.paint(
    (i, x, y) =>
      onChest.values[i] * Number(Math.abs(x - chin[0]) < 0.03 && y < chin[1] && y > chin[1] - 0.05),
  );
  const chest = joinedTo(onChest, throat, sheet.pixels(0.008)).values;

  const bareSkin = shrink(
    sheet.paint((i) => Math.max(onArms.values[i], chest[i], hands.values[i] * skin[i])),
    sheet.pixels(0.003),
  );
  const handCores = shrink(hands, 2).values;
  const toWrist = (x: number, y: number): number =>
    Math.min(...anatomy.arms.map(({ wrist }) => distance2(wrist, [x, y])));
  const used = sheet.paint((i, x, y) =>
    Math.max(
      bareSkin.values[i] * (1 - head.values[i]),
      handCores[i] && handCores[i] * Math.max(ramp(0.1, 0.4, skin[i]), ramp(0.045, 0.07, toWrist(x, y))),
    ),
  );
  return { forearms, used: planeOf(sheet, (i) => used.values[i] * (1 - brushed.values[i])) };
}

/** Her own skin spread outwards, and the tone to paint beside it, so that the two meet with no seam. */
export function skinLayers(
  { sheet, picture }: CloseUp,
  classes: Classes,
  used: Plane,
  hands: Plane,
  tone: Rgb,
): Pick<Portrait['close'], 'realSkin' | 'skinTone'> {
  const nearby = blur(used, sheet.pixels(0.014)).values;
  const weight = sheet.paint((i) => Math.max(ramp(0.03, 0.55, nearby[i]), used.values[i], hands.values[i]));

  const reach = sheet.pixels(0.045);
  const around = blur(used, reach).values;
  const [red, green, blue] = eachChannel((channel) => blur(product(picture[channel], used), reach));
  const [toneRed, toneGreen, toneBlue] = eachChannel(() => planeOf(sheet));
  for (let i = 0; i < around.length; i++) {
    const share = 1 / (around[i] + 1e-5);
    const local: Rgb = [red.values[i] * share, green.values[i] * share, blue.values[i] * share];
    // A hand may be in deep shade or a patch of sun, so what is near pulls her tone only so far.
    const level = brightness(local) + 1e-5;
    const held = clamp(level, brightness(tone) * 0.84, brightness(tone) * 1.1) / level;
    const pull = 0.85 * Math.sqrt(ramp(0, 0.3, around[i]));
    toneRed.values[i] = mix(tone[0], local[0] * held, pull);
    toneGreen.values[i] = mix(tone[1], local[1] * held, pull);
    toneBlue.values[i] = mix(tone[2], local[2] * held, pull);
  }
  return {
    realSkin: packChannels(...eachChannel((channel) => spread(picture[channel], used)), weight),
    skinTone: packChannels(toneRed, toneGreen, toneBlue, sharpened(classes.inFace, -0.001, 0.004)),
  };
}

/** A mask's soft shadow, thrown down and away from the light. */
export function shadowOf({ sheet }: CloseUp, mask: Plane, lightSide: number, distance: number): Plane {
  const soft = blur(mask, sheet.pixels(distance * 0.7));
  return sheet.paint((_, x, y) => sheet.read(soft, x + lightSide * distance * 0.6, y + distance));
}
