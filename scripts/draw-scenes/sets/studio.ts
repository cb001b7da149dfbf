import { bell, ramp } from '../../../src/engine/math/scalar.ts';
import { between, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import type { Size } from '../../../src/engine/raster/plane.ts';
import { SCENE_EYE } from '../../../src/engine/scenes/stage.ts';
import { planePoint } from '../camera/photograph.ts';
import { clouds, several } from '../chance.ts';
import { tone } from '../world.ts';

export interface Canvas {
  /** In the pool of light behind her, and far from it. */
  lit: string;
  shaded: string;
  floor: string;
  /** 0 for seamless paper, and about 0.3 for a painted canvas. */
  mottling: number;
}

/** Where the sweep meets the floor, as seen on the plane through her. */
const COVE = 0.42;

/** A backdrop that sweeps down into the floor. It is all one soft surface, so it is painted and not traced. */
export function studio({ lit, shaded, floor, mottling }: Canvas, size: Size): Vec3[] {
  const tones = { lit: tone(lit), shaded: tone(shaded), floor: tone(floor) };
  return several(size.width * size.height, (index) => {
    const [x, y] = planePoint(index, size);
    const floorward = ramp(COVE + 0.22, COVE - 0.25, y);
    const nearness = SCENE_EYE.height / (SCENE_EYE.height - Math.min(y, COVE + 0.25));
    const swirl = clouds(x * 2, y * 2, 3, 9) * 0.5;
    const onWall = clouds(x * 2.6 + swirl, y * 2.2 - swirl, 6);
    const onFloor = clouds(x * nearness * 2.6, nearness * 11, 7, 20);
    const wall = between(tones.shaded, tones.lit, bell(Math.hypot(x + 0.08, (y - 1.25) * 0.72), 0.85));
    const ground = between(tones.shaded, tones.floor, bell(Math.hypot(x + 0.1, y * 1.2), 1.15));
    return between(
      scale(wall, 1 + onWall * mottling),
      scale(ground, 1 + onFloor * mottling * 0.7),
      floorward,
    );
  });
}
