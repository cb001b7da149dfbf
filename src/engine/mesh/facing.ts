import type { Vec3 } from '../math/vector.ts';
import type { Mesh } from './mesh.ts';

/** The mesh without the triangles that face away from `eye`. Drawn in software, even a hidden triangle is costly. */
export function facing(mesh: Mesh, [eyeX, eyeY, eyeZ]: Vec3): Mesh {
  const { position, index } = mesh;
  const kept = new Uint32Array(index.length);
  let count = 0;
  for (let corner = 0; corner < index.length; corner += 3) {
    const a = index[corner] * 3;
    const b = index[corner + 1] * 3;
    const c = index[corner + 2] * 3;
    const ux = position[b] - position[a];
    const uy = position[b + 1] - position[a + 1];
    const uz = position[b + 2] - position[a + 2];
    const vx = position[c] - position[a];
    const vy = position[c + 1] - position[a + 1];
    const vz = position[c + 2] - position[a + 2];
    const towardsEye =
      (uy * vz - uz * vy) * (eyeX - position[a]) +
      (uz * vx - ux * vz) * (eyeY - position[a + 1]) +
      (ux * vy - uy * vx) * (eyeZ - position[a + 2]);
    if (towardsEye <= 0) continue;
    kept[count++] = index[corner];
    kept[count++] = index[corner + 1];
    kept[count++] = index[corner + 2];
  }
  return { ...mesh, index: kept.slice(0, count) };
}
