import { clamp } from '../math/scalar.ts';
import { add, normalise, type Vec3 } from '../math/vector.ts';
import type { Field } from './field.ts';
import { emptyMesh, type Mesh, setVector } from './mesh.ts';

export interface Box {
  low: Vec3;
  high: Vec3;
}

const BLOCK = 4;

/** Samples the field on a lattice, filling in whole blocks that are too far from the surface to matter. */
function sampleLattice(field: Field, low: Vec3, [nx, ny, nz]: Vec3, cell: number): Float32Array {
  const values = new Float32Array(nx * ny * nz);
  const at = (i: number, j: number, k: number): number =>
    field(low[0] + i * cell, low[1] + j * cell, low[2] + k * cell);
  for (let k0 = 0; k0 < nz; k0 += BLOCK) {
    for (let j0 = 0; j0 < ny; j0 += BLOCK) {
      for (let i0 = 0; i0 < nx; i0 += BLOCK) {
        const middle = at(i0 + 1.5, j0 + 1.5, k0 + 1.5);
        const isFar = Math.abs(middle) > cell * BLOCK * 1.2;
        for (let k = k0; k < k0 + BLOCK; k++) {
          for (let j = j0; j < j0 + BLOCK; j++) {
            for (let i = i0; i < i0 + BLOCK; i++)
              values[i + nx * (j + ny * k)] = isFar ? middle : at(i, j, k);
          }
        }
      }
    }
  }
  return values;
}

/** Where the surface passes through a cell, as an offset in cells: the mean of its edge crossings. */
function crossingIn(values: Float32Array, origin: number, strides: Vec3): Vec3 {
  const sum = [0, 0, 0];
  let count = 0;
  for (let axis = 0; axis < 3; axis++) {
    const second = (axis + 1) % 3;
    const third = (axis + 2) % 3;
    for (let edge = 0; edge < 4; edge++) {
      const start = origin + (edge & 1) * strides[second] + (edge >> 1) * strides[third];
      const from = values[start];
      const to = values[start + strides[axis]];
      if (from < 0 === to < 0) continue;
      sum[axis] += from / (from - to);
      sum[second] += edge & 1;
      sum[third] += edge >> 1;
      count++;
    }
  }
  return [sum[0] / count, sum[1] / count, sum[2] / count];
}

function normalOf(field: Field, [x, y, z]: Vec3, step: number): Vec3 {
  const a = field(x + step, y - step, z - step);
  const b = field(x - step, y - step, z + step);
  const c = field(x - step, y + step, z - step);
  const d = field(x + step, y + step, z + step);
  return normalise([a - b - c + d, c + d - a - b, b + d - a - c]);
}

/** The field's surface inside the box, by naive surface nets: a vertex for each cell the surface crosses. */
export function meshField(field: Field, { low, high }: Box, cell: number): Mesh {
  const count = (axis: number): number => Math.ceil((high[axis] - low[axis]) / cell / BLOCK) * BLOCK;
  const [nx, ny, nz] = [count(0), count(1), count(2)];
  const strides: Vec3 = [1, nx, nx * ny];
  const values = sampleLattice(field, low, [nx, ny, nz], cell);

  const vertexOfCell = new Map<number, number>();
  const points: Vec3[] = [];
  const index: number[] = [];
  const vertexFor = (origin: number): number => {
    const known = vertexOfCell.get(origin);
    if (known !== undefined) return known;
    const corner: Vec3 = [origin % nx, Math.floor(origin / nx) % ny, Math.floor(origin / strides[2])];
    vertexOfCell.set(origin, points.length);
    return points.push(add(low, add(corner, crossingIn(values, origin, strides)), cell)) - 1;
  };
  for (let k = 1; k < nz - 1; k++) {
    for (let j = 1; j < ny - 1; j++) {
      for (let i = 1; i < nx - 1; i++) {
        const origin = i + nx * (j + ny * k);
        const isInside = values[origin] < 0;
        for (let axis = 0; axis < 3; axis++) {
          if (isInside === values[origin + strides[axis]] < 0) continue;
          const one = strides[(axis + (isInside ? 1 : 2)) % 3];
          const other = strides[(axis + (isInside ? 2 : 1)) % 3];
          const [a, b, c, d] = [origin, origin - one, origin - one - other, origin - other].map(vertexFor);
          index.push(a, b, c, a, c, d);
        }
      }
    }
  }

  const mesh = emptyMesh(points.length, Uint32Array.from(index));
  points.forEach((point, vertex) => {
    const normal = normalOf(field, point, cell * 0.4);
    const clearance = field(...add(point, normal, cell * 4)) / (cell * 4);
    setVector(mesh.position, vertex, point);
    setVector(mesh.normal, vertex, normal);
    mesh.shelter[vertex * 3 + 2] = clamp(0.35 + 0.75 * clearance);
  });
  return mesh;
}
