import { clamp, ramp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { type Mesh, vectorAt } from '../mesh/mesh.ts';
import { blur } from '../raster/filters.ts';
import type { Pixels } from '../raster/pixels.ts';
import { packChannels, planeOf } from '../raster/plane.ts';

const CELL = 0.02;
const HALF_WIDTH = 2;
const AHEAD = 1.6;

export interface FloorShadow {
  pixels: Pixels;
  /** The floor it covers: its half-width, and how far it reaches ahead of her and behind. */
  halfWidth: number;
  ahead: number;
  behind: number;
}

/** A dark line where cloth touches the floor, a pool round it, and a faint shadow thrown away from the light. */
export function shadeFloor(
  meshes: readonly Mesh[],
  train: number,
  [lightX, lightY, lightZ]: Vec3,
): FloorShadow {
  const behind = 2 + train;
  const size = { width: Math.round((HALF_WIDTH * 2) / CELL), height: Math.round((AHEAD + behind) / CELL) };
  const [touching, above, thrown] = [planeOf(size), planeOf(size), planeOf(size)];
  const cellAt = (x: number, z: number): number =>
    clamp(Math.floor((AHEAD - z) / CELL), 0, size.height - 1) * size.width +
    clamp(Math.floor((x + HALF_WIDTH) / CELL), 0, size.width - 1);
  for (const { position, cut } of meshes) {
    for (let vertex = 0; vertex < position.length / 3; vertex++) {
      if (cut[vertex * 3] < 0) continue;
      const [x, y, z] = vectorAt(position, vertex);
      const under = cellAt(x, z);
      if (y < 0.06) touching.values[under] = 1;
      above.values[under] = Math.max(
        above.values[under],
        0.55 * ramp(1.5, 0.3, y) + 0.45 * ramp(0.25, 0.02, y),
      );
      if (y < 0.9)
        thrown.values[cellAt(x - (0.6 * y * lightX) / lightY, z - (0.6 * y * lightZ) / lightY)] = 1;
    }
  }
  const line = blur(touching, 1).values;
  const pool = blur(above, 4).values;
  const soft = blur(thrown, 7).values;
  const darkness = planeOf(
    size,
    (index) => 1 - (1 - 0.52 * line[index]) * (1 - 0.5 * pool[index]) * (1 - 0.2 * soft[index]),
  );
  return { pixels: packChannels(darkness), halfWidth: HALF_WIDTH, ahead: AHEAD, behind };
}
