import { bell, mix, ramp } from '../../../src/engine/math/scalar.ts';
import { add, between, normalise, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import { Chance, clouds, several } from '../chance.ts';
import { spark } from '../props/lights.ts';
import { ball } from '../shapes.ts';
import { matt, type Shape, type Surface, tone, type World } from '../world.ts';

const SUN = normalise([0.098, 0.03, -1]);

function sunset([x, y]: Vec3): Vec3 {
  const fromSun = Math.hypot(x - SUN[0], y - SUN[1]);
  const low = between(tone('#e0a090'), tone('#f6c196'), ramp(-0.005, 0.04, y));
  const clear = between(
    between(low, tone('#d9b0ae'), ramp(0.03, 0.11, y)),
    tone('#8d9cc0'),
    ramp(0.07, 0.24, y),
  );
  const overhead = 1 / (y + 0.07);
  const cover = clouds(x * overhead * 1.7 + 3, overhead * 1.5, 6, 4);
  const cloud = between(tone('#ffc9a8'), tone('#a98c9f'), ramp(0.1, 0.5, cover));
  const clouded = between(clear, cloud, ramp(-0.02, 0.25, cover) * ramp(0.015, 0.06, y) * 0.85);
  const halo = bell(Math.hypot((x - SUN[0]) * 0.55, y - SUN[1]), 0.045) * 0.4 + bell(fromSun, 0.02) * 0.8;
  return add(
    add(scale(clouded, 0.88), tone('#ffb060'), halo),
    tone('#ffe2b0'),
    ramp(0.009, 0.006, fromSun) * 4,
  );
}

function sand(x: number, z: number): Vec3 {
  const ripples =
    Math.sin(z * 22 + x * 5 + clouds(x * 1.6, z * 1.6, 3) * 14) * ramp(-0.4, 0.4, clouds(x, z, 2, 6));
  const shade = 1 + ripples * 0.06 + clouds(x * 6, z * 5, 5) * 0.16 + clouds(x * 160, z * 60, 2) * 0.12;
  return tone('#c8b6a2', shade);
}

function shore(x: number, z: number): Surface {
  const out = -z - 6 + x * 0.55 + clouds(x * 0.6, z * 0.25, 3) * 1.6;
  if (out < 0) {
    const wetness = ramp(-3.2, -1.6, out);
    return { colour: scale(sand(x, z), mix(1, 0.6, wetness)), polish: wetness * 0.45 };
  }
  const swell = Math.sin(Math.log(out + 2) * 7.5 - 4.2 + clouds(x * 0.3, z * 0.2, 3, 2) * 2.2);
  const lace = clouds(x * 2.2, z * 1.3, 4, 8);
  const foam = Math.max(ramp(0.7, 0.1, out + lace), ramp(0.6, 1, swell + lace * 0.8) * ramp(34, 10, out));
  const water = between(tone('#64a0a2'), tone('#2f688a'), ramp(0, 25, out));
  const lean = 0.025 + clouds(x * 2.5, z * 3.5, 3, 11) * 0.1 + swell * 0.02;
  return {
    colour: between(water, tone('#fff0e8'), foam),
    polish: mix(0.34, 0.05, foam),
    tilt: normalise([clouds(x * 3, z * 3, 2, 14) * 0.2, 1, lean]),
  };
}

/** The sun's path over the water. */
function glint(chance: Chance): Shape {
  const distance = 11 * 9 ** chance.between();
  const across = SUN[0] + chance.between(-1, 1) * chance.between(0, 0.055);
  const radius = distance * 0.0008;
  return spark(
    [across * distance, radius, 5 - distance],
    distance ** 2 * 0.011 * chance.between() ** 2,
    radius,
  );
}

export function beach(): World {
  const chance = new Chance(4);
  const headland = (index: number): Shape =>
    ball(
      [-48 - index * 13, 0, -600],
      [20 + index * 2, 3 + index * 2 + chance.between(0, 3), 20],
      matt('#5c5668'),
    );
  return {
    shapes: several(12, headland),
    sparks: several(110, () => glint(chance)),
    floor: shore,
    sky: sunset,
    ambient: tone('#f8e8e6', 0.62),
    sun: { towards: normalise([0.5, 0.25, -1]), light: tone('#ffbe80', 0.9), softness: 0.05 },
    lamps: [],
    haze: { light: tone('#c9a0a0', 0.8), reach: 900 },
  };
}
