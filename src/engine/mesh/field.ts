import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';

/** Roughly the distance to a surface, negative inside. */
export type Field = (x: number, y: number, z: number) => number;

export function ellipsoid([centreX, centreY, centreZ]: Vec3, [radiusX, radiusY, radiusZ]: Vec3): Field {
  return (x, y, z) => {
    const u = (x - centreX) / radiusX;
    const v = (y - centreY) / radiusY;
    const w = (z - centreZ) / radiusZ;
    const reach = Math.sqrt(u * u + v * v + w * w);
    const steepness = Math.sqrt((u / radiusX) ** 2 + (v / radiusY) ** 2 + (w / radiusZ) ** 2);
    return steepness === 0 ? -radiusX : (reach * (reach - 1)) / steepness;
  };
}

/** A rod with round ends, tapering from one radius to the other. */
export function rod(from: Vec3, to: Vec3, fromRadius: number, toRadius = fromRadius): Field {
  const [startX, startY, startZ] = from;
  const alongX = to[0] - startX;
  const alongY = to[1] - startY;
  const alongZ = to[2] - startZ;
  const lengthSquared = alongX ** 2 + alongY ** 2 + alongZ ** 2 || 1;
  return (x, y, z) => {
    const u = x - startX;
    const v = y - startY;
    const w = z - startZ;
    const share = clamp((u * alongX + v * alongY + w * alongZ) / lengthSquared);
    const reach = Math.sqrt(
      (u - alongX * share) ** 2 + (v - alongY * share) ** 2 + (w - alongZ * share) ** 2,
    );
    return reach - fromRadius - (toRadius - fromRadius) * share;
  };
}

/** The union, with joins filled over `radius` as flesh fills them. */
export function blend(radius: number, ...fields: readonly Field[]): Field {
  return (x, y, z) => {
    let nearest = fields[0](x, y, z);
    for (let index = 1; index < fields.length; index++) {
      const distance = fields[index](x, y, z);
      const overlap = radius - Math.abs(nearest - distance);
      nearest = Math.min(nearest, distance) - (overlap > 0 ? (overlap * overlap) / (4 * radius) : 0);
    }
    return nearest;
  };
}

export function mirrored(field: Field): Field {
  return (x, y, z) => field(Math.abs(x), y, z);
}
