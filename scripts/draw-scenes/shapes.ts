import { add, dot, length, normalise, subtract, type Vec3 } from '../../src/engine/math/vector.ts';
import type { Paint, Shape } from './world.ts';

const ahead = (distance: number): number => (distance > 1e-3 ? distance : Infinity);
const around = (centre: Vec3, reach: Vec3): Pick<Shape, 'min' | 'max'> => ({
  min: subtract(centre, reach),
  max: add(centre, reach),
});

/** Where a ray enters a box: negative if it starts inside, and Infinity if it misses. */
export function entryInto({ min, max }: Pick<Shape, 'min' | 'max'>, from: Vec3, along: Vec3): number {
  let enters = -Infinity;
  let leaves = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const low = (min[axis] - from[axis]) / along[axis];
    const high = (max[axis] - from[axis]) / along[axis];
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return enters <= leaves && leaves > 0 ? enters : Infinity;
}

/** Stands on the middle of its base. */
export function block(base: Vec3, [width, height, depth]: Vec3, paint: Paint): Shape {
  const centre = add(base, [0, height / 2, 0]);
  const bounds = around(centre, [width / 2, height / 2, depth / 2]);
  return {
    ...bounds,
    paint,
    distance: (from, along) => ahead(entryInto(bounds, from, along)),
    normal(point): Vec3 {
      const [x, y, z] = subtract(point, centre);
      if (Math.abs(x) > width / 2 - 1e-6) return [Math.sign(x), 0, 0];
      return Math.abs(y) > height / 2 - 1e-6 ? [0, Math.sign(y), 0] : [0, 0, Math.sign(z)];
    },
  };
}

export function ball(centre: Vec3, size: number | Vec3, paint: Paint): Shape {
  const radii: Vec3 = typeof size === 'number' ? [size, size, size] : size;
  const shrunk = (a: Vec3): Vec3 => [a[0] / radii[0], a[1] / radii[1], a[2] / radii[2]];
  return {
    ...around(centre, radii),
    paint,
    distance(from, along): number {
      const start = shrunk(subtract(from, centre));
      const step = shrunk(along);
      const gap = dot(start, step) ** 2 - dot(step, step) * (dot(start, start) - 1);
      return gap < 0 ? Infinity : ahead((-dot(start, step) - Math.sqrt(gap)) / dot(step, step));
    },
    normal: (point) => normalise(shrunk(shrunk(subtract(point, centre)))),
  };
}

/** An upright tube, open at its ends. */
export function post(base: Vec3, radius: number, height: number, paint: Paint): Shape {
  return {
    ...around(add(base, [0, height / 2, 0]), [radius, height / 2, radius]),
    paint,
    distance(from, along): number {
      const [x, y, z] = subtract(from, base);
      const pace = along[0] ** 2 + along[2] ** 2;
      const closing = x * along[0] + z * along[2];
      const distance = (-closing - Math.sqrt(closing ** 2 - pace * (x * x + z * z - radius ** 2))) / pace;
      const up = y + along[1] * distance;
      return up >= 0 && up <= height ? ahead(distance) : Infinity;
    },
    normal: (point) => normalise([point[0] - base[0], 0, point[2] - base[2]]),
  };
}

/** A flat disc: a leaf or a petal. */
export function flake(centre: Vec3, radius: number, facing: Vec3, paint: Paint): Shape {
  return {
    ...around(centre, [radius, radius, radius]),
    paint,
    distance(from, along): number {
      const distance = dot(subtract(centre, from), facing) / dot(along, facing);
      return length(subtract(add(from, along, distance), centre)) < radius ? ahead(distance) : Infinity;
    },
    normal: () => facing,
  };
}

/** Takes out of a shape whatever `isOpen`: a doorway from a wall. */
export function pierced(shape: Shape, isOpen: (point: Vec3) => boolean): Shape {
  return {
    ...shape,
    distance(from, along): number {
      const distance = shape.distance(from, along);
      return distance < Infinity && isOpen(add(from, along, distance)) ? Infinity : distance;
    },
  };
}

/** The same thing to her left and to her right. */
export const bothSides = (make: (side: number) => Shape[]): Shape[] => [-1, 1].flatMap(make);

/** How far inside an arch a point is. `point` is 0 for a round arch and about 1 for a gothic one. */
export function depthInArch(x: number, y: number, halfWidth: number, spring: number, point = 0): number {
  const shift = halfWidth * point;
  return halfWidth + shift - Math.hypot(Math.abs(x) + shift, Math.max(y - spring, 0));
}
