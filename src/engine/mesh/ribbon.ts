import { TAU } from '../math/scalar.ts';
import { add, cross, normalise, subtract, type Vec3 } from '../math/vector.ts';
import type { Mesh } from './mesh.ts';
import { ringGrid } from './ring-grid.ts';
import { measureShelter } from './shelter.ts';

export interface RibbonPlan {
  /** Its centre line, from 0 to 1. */
  path(along: number): Vec3;
  width(along: number): number;
  /** Roughly the direction across it. */
  across: Vec3;
  /** How deeply it creases along its length. */
  crease?: number;
  rows?: number;
}

const THICKNESS = 0.0012;

/** A length of ribbon, as a flattened tube so that it has two good sides. */
export function ribbon({ path, width, across, crease = 0, rows = 24 }: RibbonPlan): Mesh {
  const columns = crease ? 40 : 8;
  const grid = ringGrid(columns, rows, (column, row) => {
    const along = row / rows;
    const direction = normalise(subtract(path(Math.min(along + 0.02, 1)), path(Math.max(along - 0.02, 0))));
    const facing = normalise(cross(direction, across));
    const side = Math.sin((column / columns) * TAU);
    const depth = THICKNESS * Math.cos((column / columns) * TAU) + crease * Math.cos(side * 7.5 + along * 2);
    return add(add(path(along), cross(facing, direction), (side * width(along)) / 2), facing, depth);
  });
  measureShelter(grid);
  return grid.mesh;
}
