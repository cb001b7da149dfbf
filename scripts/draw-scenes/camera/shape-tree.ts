import type { Vec3 } from '../../../src/engine/math/vector.ts';
import { entryInto } from '../shapes.ts';
import type { Shape } from '../world.ts';

/** Boxes within boxes, so that a ray tries only the shapes it passes near. */
export interface ShapeTree {
  min: Vec3;
  max: Vec3;
  shapes: readonly Shape[];
  halves: readonly ShapeTree[];
}

export interface Hit {
  distance: number;
  shape?: Shape;
}

const LEAF_SIZE = 3;

const eachAxis = (value: (axis: number) => number): Vec3 => [value(0), value(1), value(2)];
const middle = ({ min, max }: Shape, axis: number): number => (min[axis] + max[axis]) / 2;

export function plantTree(shapes: readonly Shape[]): ShapeTree {
  const least = (value: (shape: Shape) => number): number =>
    shapes.reduce((found, shape) => Math.min(found, value(shape)), Infinity);
  const min = eachAxis((axis) => least((shape) => shape.min[axis]));
  const max = eachAxis((axis) => -least((shape) => -shape.max[axis]));
  if (shapes.length <= LEAF_SIZE) return { min, max, shapes, halves: [] };

  const spans = eachAxis((axis) => max[axis] - min[axis]);
  const axis = spans.indexOf(Math.max(...spans));
  // A wall among leaves would swell every box that held it.
  const isLarge = (shape: Shape): boolean => shape.max[axis] - shape.min[axis] > spans[axis] * 0.6;
  const small = shapes.filter((shape) => !isLarge(shape));
  const cut = (least((shape) => middle(shape, axis)) - least((shape) => -middle(shape, axis))) / 2;
  const halves = [
    small.filter((shape) => middle(shape, axis) < cut),
    small.filter((shape) => middle(shape, axis) >= cut),
  ].filter((half) => half.length > 0);
  if (halves[0]?.length === shapes.length) return { min, max, shapes, halves: [] };
  return { min, max, shapes: shapes.filter(isLarge), halves: halves.map(plantTree) };
}

/** Brings `hit` nearer if the ray meets anything before it. */
export function nearestHit(tree: ShapeTree, from: Vec3, along: Vec3, hit: Hit): Hit {
  if (entryInto(tree, from, along) >= hit.distance) return hit;
  for (const shape of tree.shapes) {
    const distance = shape.distance(from, along);
    if (distance < hit.distance) {
      hit.distance = distance;
      hit.shape = shape;
    }
  }
  for (const half of tree.halves) nearestHit(half, from, along, hit);
  return hit;
}
