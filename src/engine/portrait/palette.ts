import type { Rgb } from '../math/colour.ts';
import { clamp, mean, ramp } from '../math/scalar.ts';
import { type Plane, type Planes3, planeOf } from '../raster/plane.ts';

const [LIGHTS, HUES] = [24, 40];
const BINS = LIGHTS * HUES * HUES;

/** Each pixel's bin by lightness and two measures of hue that shading leaves nearly alone. */
export function binColours([red, green, blue]: Planes3): Uint16Array {
  const bins = new Uint16Array(red.values.length);
  const hue = (value: number): number => Math.floor(clamp(0.4 + value * 2.2, 0, 0.999) * HUES);
  for (let index = 0; index < bins.length; index++) {
    const r = red.values[index];
    const g = green.values[index];
    const b = blue.values[index];
    const total = r + g + b + 0.25;
    const light = Math.floor(clamp((r + g + b) / 3, 0, 0.999) ** 0.8 * LIGHTS);
    bins[index] = (light * HUES + hue((r - g) / total)) * HUES + hue((g - b) / total);
  }
  return bins;
}

function soften(counts: Float32Array, stride: number, passes: number): Float32Array {
  let current = counts;
  for (let pass = 0; pass < passes; pass++) {
    const next = new Float32Array(BINS);
    for (let bin = 0; bin < BINS; bin++) {
      next[bin] =
        (current[bin >= stride ? bin - stride : bin] +
          2 * current[bin] +
          current[bin + stride < BINS ? bin + stride : bin]) /
        4;
    }
    current = next;
  }
  return current;
}

/** How usual each pixel's colour is among those that `examples` marks. `shading` widens that to lighter and darker. */
export function likeness(bins: Uint16Array, examples: Plane, shading = 2): Plane {
  const counts = new Float32Array(BINS);
  let total = 1e-6;
  for (let index = 0; index < bins.length; index++) {
    counts[bins[index]] += examples.values[index];
    total += examples.values[index];
  }
  const density = soften(soften(soften(counts, 1, 2), HUES, 2), HUES * HUES, shading);
  const usual = planeOf(examples);
  for (let index = 0; index < bins.length; index++) usual.values[index] = density[bins[index]] / total;
  return usual;
}

/** Whether each pixel is warm enough to be skin, given her cheeks. Cuffs and walls beside a hand seldom are. */
export function warmthLike(picture: Planes3, cheeks: Plane): Plane {
  const warmth = (red: number, green: number): number => (red - green) / (red + green + 0.15);
  const [cheekRed, cheekGreen] = meanBetween(coloursIn(picture, cheeks), 0.2, 0.8) ?? [0, 0];
  const hers = warmth(cheekRed, cheekGreen);
  const [red, green] = picture;
  // In a black-and-white photo, warmth tells nothing.
  return planeOf(cheeks, (index) =>
    hers < 0.02 ? 1 : ramp(hers * 0.1, hers * 0.35, warmth(red.values[index], green.values[index])),
  );
}

/** Whether a pixel could be this colour in another light. */
export function isHueOf([red, green, blue]: Planes3, index: number, colour: Rgb): boolean {
  const total = red.values[index] + green.values[index] + blue.values[index] + 1e-3;
  const wanted = colour[0] + colour[1] + colour[2] + 1e-3;
  return (
    Math.abs(Math.log(total / wanted)) < 0.55 &&
    Math.abs(red.values[index] / total - colour[0] / wanted) < 0.045 &&
    Math.abs(blue.values[index] / total - colour[2] / wanted) < 0.045
  );
}

/** The marked pixels' colours, darkest first. */
export function coloursIn([red, green, blue]: Planes3, marked: Plane): Rgb[] {
  const colours: Rgb[] = [];
  for (let index = 0; index < marked.values.length; index += 3) {
    if (marked.values[index] > 0.5)
      colours.push([red.values[index], green.values[index], blue.values[index]]);
  }
  return colours.sort((a, b) => a[0] + a[1] + a[2] - b[0] - b[1] - b[2]);
}

/** The mean of sorted colours between two shares of the way through them; null if there are none. */
export function meanBetween(colours: readonly Rgb[], from: number, to: number): Rgb | null {
  const band = colours.slice(Math.floor(colours.length * from), Math.ceil(colours.length * to));
  const channel = (index: number): number => mean(band.map((colour) => colour[index]));
  return band.length > 0 ? [channel(0), channel(1), channel(2)] : null;
}
