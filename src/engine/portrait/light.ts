import { brightness, fromLinear, type Rgb, toLinear } from '../math/colour.ts';
import { clamp, mean, mix, quantile, ramp, steps, TAU } from '../math/scalar.ts';
import { between, scale } from '../math/vector.ts';
import { blur } from '../raster/filters.ts';
import { type Plane, type Planes3, planeOf } from '../raster/plane.ts';
import type { Classes } from './classify.ts';
import type { CloseUp } from './close-up.ts';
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
  const [red, green, blue] = eachOf((channel) => clamp(highlights[channel] / peak, 0.82));
  return {
    // Light is warm or cool but seldom green: that is leaves or paint, and would turn ivory sickly.
    cast: [red, Math.min(green, (red + blue) / 2 + 0.005), blue],
    level: brightness(meanBetween(colours, 0.4, 1) ?? WHITE),
  };
}

function lightingFrom({ cast, level }: RoomLight, lean: number, grain: number): Lighting {
  const gain = mix(0.84, 1.1, ramp(0.2, 0.85, level));
  const tint = eachOf((channel) => mix(1, cast[channel], 0.7));
  return {
    side: (lean < 0 ? -0.85 : 0.85) + lean * 0.25,
    colour: scale(tint, gain / brightness(tint)),
    grain,
  };
}

const leanBetween = (left: number, right: number): number =>
  clamp(((right - left) / (left + right + 0.1)) * 6, -1, 1);

/** The light comes from the side of her brighter cheek. */
export function lightingOf({ sheet, picture, anatomy }: CloseUp, light: RoomLight, grain: number): Lighting {
  const [left, right] = anatomy.face.cheeks
    .toSorted((a, b) => a[0] - b[0])
    .map(([x, y]) =>
      mean(
        steps(0, TAU, 12).map((turn) =>
          sheet.read(picture[1], x + 0.009 * Math.cos(turn), y + 0.009 * Math.sin(turn)),
        ),
      ),
    );
  return lightingFrom(light, leanBetween(left, right), grain);
}

/** With nobody in a place to show its light, that comes from its brighter half. */
export function lightingIn(room: Planes3, light: RoomLight): Lighting {
  const { width, values } = room[1];
  const halves = [0, 0];
  for (let index = 0; index < values.length; index++)
    halves[Number(index % width > width / 2)] += values[index];
  return lightingFrom(light, leanBetween(halves[0], halves[1]), 0.01);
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

/** Her face where it is most plainly skin: not her brows, lips, glasses or a fringe. */
function faceTone({ sheet, picture, anatomy, skinFromFront }: CloseUp, classes: Classes): Rgb {
  if (skinFromFront) return meanBetween(coloursIn(picture, classes.sureSkin), 0.4, 0.85) ?? skinFromFront;
  const onFace = sheet.paint((i, _, y) =>
    Number(
      y < anatomy.face.centre[1] &&
        classes.inFace.values[i] > 0.008 &&
        classes.skin.values[i] > 0.6 &&
        classes.hairLike.values[i] < 0.5,
    ),
  );
  return (
    meanBetween(coloursIn(picture, onFace), 0.4, 0.85) ??
    meanBetween(coloursIn(picture, classes.sureSkin), 0.3, 0.8) ??
    WHITE
  );
}

export function colouringOf(
  closeUp: CloseUp,
  classes: Classes,
  bareSkin: Plane,
  isInScarf: boolean,
): Colouring {
  const face = faceTone(closeUp, classes);
  const bodyColours = coloursIn(closeUp.picture, bareSkin);
  const body = meanBetween(bodyColours, 0.4, 0.85) ?? face;

  const bareArea = (bodyColours.length * 3) / closeUp.sheet.density ** 2;
  // A face catches more light than a body, and she is never to be made lighter than she is.
  const bodyShare =
    brightness(body) < brightness(face) ? 0.7 * ramp(0.012, 0.028, bareArea) : 0.5 * ramp(0, 0.01, bareArea);
  const hair = coloursIn(closeUp.picture, classes.sureHair);
  const lightest = meanBetween(hair, 0.45, 0.72) ?? DARK_HAIR;
  return {
    skin: towardsSkinHue(between(face, body, bodyShare), 0.4),
    hair: { darkest: meanBetween(hair, 0.08, 0.32) ?? DARK_HAIR, lightest },
    scarf: isInScarf ? lightest : null,
  };
}

/** Takes the room's cast out of her colouring. Only the hue moves: her skin is never made lighter. */
export function withoutCast({ skin, hair, scarf }: Colouring, { cast }: RoomLight): Colouring {
  const neutral = (colour: Rgb): Rgb =>
    atBrightnessOf(
      eachOf((channel) => colour[channel] / mix(1, cast[channel], 0.5)),
      colour,
    );
  return {
    skin: towardsSkinHue(neutral(skin), 1),
    hair: { darkest: neutral(hair.darkest), lightest: neutral(hair.lightest) },
    scarf,
  };
}
