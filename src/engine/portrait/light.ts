import { brightness, fromLinear, type Rgb, toLinear } from '../math/colour.ts';
import { clamp, mix, quantile, ramp } from '../math/scalar.ts';
import { between, scale, type Vec2 } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import { type Plane, type Planes3, planeOf } from '../raster/plane.ts';
import type { Classes, CloseUp } from './classify.ts';
import { coloursIn, meanBetween } from './palette.ts';
import type { Colouring, Lighting } from './portrait.ts';

const WHITE: Rgb = [1, 1, 1];
const DARK_HAIR: Rgb = [0.12, 0.09, 0.07];

const eachOf = (make: (channel: number) => number): Rgb => [make(0), make(1), make(2)];

const atBrightnessOf = (colour: Rgb, original: Rgb): Rgb =>
  fromLinear(scale(toLinear(colour), brightness(toLinear(original)) / (brightness(toLinear(colour)) || 1)));

export interface RoomLight {
  /** The colour of its highlights, at full brightness. A bright wall passes for light, so it is held near white. */
  cast: Rgb;
  level: number;
}

export function roomLight(room: Planes3): RoomLight {
  const colours = coloursIn(
    room,
    planeOf(room[0], (index) => Number(index % 33 === 0)),
  );
  const highlights = meanBetween(colours, 0.94, 1) ?? WHITE;
  const peak = Math.max(...highlights, 0.01);
  return {
    cast: eachOf((channel) => clamp(highlights[channel] / peak, 0.82)),
    level: brightness(meanBetween(colours, 0.4, 1) ?? WHITE),
  };
}

export function lightingOf(
  { sheet, picture, anatomy }: CloseUp,
  { cast, level }: RoomLight,
  grain: number,
): Lighting {
  const soft = blur(picture[1], sheet.pixels(0.01));
  const [first, second] = anatomy.face.cheeks
    .toSorted((a, b) => b[0] - a[0])
    .map((cheek: Vec2) => sheet.read(soft, ...cheek));
  const lean = clamp(((first - second) / (first + second + 0.1)) * 6, -1, 1);
  const gain = mix(0.76, 1.1, ramp(0.2, 0.85, level));
  const tint = eachOf((channel) => mix(1, cast[channel], 0.7));
  return {
    side: (lean < 0 ? -0.85 : 0.85) + lean * 0.25,
    colour: scale(tint, gain / brightness(tint)),
    grain,
  };
}

/** The range of the photo's noise, which the gown is given too. */
export function grainOf(plane: Plane): number {
  const smooth = blur(plane, 1, 1).values;
  const residuals = Array.from({ length: Math.floor(smooth.length / 41) }, (_, step) =>
    Math.abs(plane.values[step * 41] - smooth[step * 41]),
  );
  return clamp(quantile(residuals, 0.5) * 4, 0.008, 0.035);
}

/**
 * All skin, fair or deep, is some strength of one narrow band of orange. Coloured light, blusher and cold push a
 * photo outside it; this moves `share` of the way back, at the same brightness.
 */
export function towardsSkinHue(colour: Rgb, share: number): Rgb {
  const [red, green, blue] = colour;
  const strength = clamp((red - Math.min(green, blue)) / (red || 1), 0.19, 0.62);
  const yellowness = clamp((green - blue) / (Math.abs(red - blue) || 1), 0.32, 0.52);
  const hue: Rgb = [1, 1 - strength * (1 - yellowness), 1 - strength];
  return between(colour, atBrightnessOf(scale(hue, red), colour), share);
}

export function colouringOf({ picture }: CloseUp, classes: Classes, bareSkin: Plane): Colouring {
  const face = meanBetween(coloursIn(picture, classes.sureSkin), 0.3, 0.8) ?? WHITE;
  const bodyColours = coloursIn(picture, bareSkin);
  const body = meanBetween(bodyColours, 0.4, 0.85) ?? face;
  const hair = coloursIn(picture, classes.sureHair);
  return {
    skin: towardsSkinHue(
      eachOf((channel) => mix(face[channel], body[channel], 0.5 * ramp(0, 1500, bodyColours.length))),
      0.85,
    ),
    hair: {
      darkest: meanBetween(hair, 0.1, 0.4) ?? DARK_HAIR,
      lightest: meanBetween(hair, 0.55, 0.85) ?? DARK_HAIR,
    },
  };
}

/** Takes the room's cast out of her colouring. Only the hue moves: her skin is never made lighter. */
export function withoutCast({ skin, hair }: Colouring, { cast }: RoomLight): Colouring {
  const neutral = (colour: Rgb): Rgb =>
    atBrightnessOf(
      eachOf((channel) => colour[channel] / mix(1, cast[channel], 0.5)),
      colour,
    );
  return {
    skin: towardsSkinHue(neutral(skin), 1),
    hair: { darkest: neutral(hair.darkest), lightest: neutral(hair.lightest) },
  };
}
