import { fromLinear } from '../../../src/engine/math/colour.ts';
import { add, type Vec3 } from '../../../src/engine/math/vector.ts';
import { blur } from '../../../src/engine/raster/filters.ts';
import { eachChannel, planeOf, type Size } from '../../../src/engine/raster/plane.ts';

/** Above this, light is eased towards white and never clipped. */
const SHOULDER = 0.55;
const BLOOM = { share: 0.22, radius: 0.035 };

const eased = (light: number): number =>
  light < SHOULDER ? light : 1 - (1 - SHOULDER) * Math.exp((SHOULDER - light) / (1 - SHOULDER));

/** Turns light into sRGB bytes, with the glow that a lens gives to whatever is bright. */
export function print(light: readonly Vec3[], size: Size): Uint8ClampedArray {
  const glare = eachChannel((channel) =>
    blur(
      planeOf(size, (index) => Math.max(light[index][channel] - SHOULDER, 0)),
      BLOOM.radius * size.width,
    ),
  );
  const bytes = new Uint8ClampedArray(light.length * 3);
  light.forEach((pixel, index) => {
    const glow: Vec3 = [glare[0].values[index], glare[1].values[index], glare[2].values[index]];
    const [red, green, blue] = add(pixel, glow, BLOOM.share);
    const shown = fromLinear([eased(red), eased(green), eased(blue)]);
    bytes.set(
      shown.map((channel) => channel * 255),
      index * 3,
    );
  });
  return bytes;
}
