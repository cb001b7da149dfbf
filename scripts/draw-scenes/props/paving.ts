import { hash } from '../../../src/engine/math/noise.ts';
import { mix, ramp } from '../../../src/engine/math/scalar.ts';
import { between, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import { clouds, offGrid } from '../chance.ts';
import { tone } from '../world.ts';

/** Stone slabs in staggered courses, each of its own shade between two colours. */
export function flagstones(x: number, z: number, from: string, to: string): Vec3 {
  const [width, depth] = [0.8, 0.62];
  const course = Math.floor(z / depth);
  const across = x + hash(course, 0, 1) * width;
  const slab = hash(Math.floor(across / width), course, 2);
  const joint = ramp(0.011, 0.002, Math.min(offGrid(across, width), offGrid(z, depth) * 0.6));
  const wear = clouds(x * 4 + slab * 9, z * 4, 6);
  const stone = between(tone(from), tone(to), 0.5 + slab * 0.3 + wear * 0.6);
  return scale(stone, mix(1, 0.7, joint) * (1 + clouds(x * 70, z * 40, 2) * 0.08));
}
