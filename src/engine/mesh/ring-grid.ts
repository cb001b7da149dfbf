import type { Vec3 } from '../math/vector.ts';
import { emptyMesh, type Mesh, setVector } from './mesh.ts';

/**
 * Closed rings, one under another. A ring has `columns` + 1 vertices: the last repeats the first, so that
 * the cloth can have a seam there. Seen from outside, columns run to the right and rows run down.
 */
export interface RingGrid {
  mesh: Mesh;
  columns: number;
  rows: number;
}

export function gridIndex(columns: number, rows: number): Uint32Array {
  const index = new Uint32Array(columns * rows * 6);
  let corner = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const above = row * (columns + 1) + column;
      const below = above + columns + 1;
      index[corner++] = above;
      index[corner++] = below;
      index[corner++] = above + 1;
      index[corner++] = above + 1;
      index[corner++] = below;
      index[corner++] = below + 1;
    }
  }
  return index;
}

export function eachVertex(
  grid: RingGrid,
  visit: (vertex: number, column: number, row: number) => void,
): void {
  let vertex = 0;
  for (let row = 0; row <= grid.rows; row++) {
    for (let column = 0; column <= grid.columns; column++) visit(vertex++, column, row);
  }
}

/** Columns wrap round and rows stop at the ends. */
export function vertexAt(grid: RingGrid, column: number, row: number): number {
  return (
    Math.min(Math.max(row, 0), grid.rows) * (grid.columns + 1) + ((column + grid.columns) % grid.columns)
  );
}

function setDirection(values: Float32Array, vertex: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  values[vertex * 3] = x / length;
  values[vertex * 3 + 1] = y / length;
  values[vertex * 3 + 2] = z / length;
}

export function ringGrid(
  columns: number,
  rows: number,
  pointAt: (column: number, row: number) => Vec3,
): RingGrid {
  const grid = { mesh: emptyMesh((columns + 1) * (rows + 1), gridIndex(columns, rows)), columns, rows };
  const { position, normal, tangent } = grid.mesh;
  eachVertex(grid, (vertex, column, row) => setVector(position, vertex, pointAt(column % columns, row)));
  // Written out, because every vertex of every gown passes through here.
  eachVertex(grid, (vertex, column, row) => {
    const right = vertexAt(grid, column + 1, row) * 3;
    const left = vertexAt(grid, column - 1, row) * 3;
    const under = vertexAt(grid, column, row + 1) * 3;
    const over = vertexAt(grid, column, row - 1) * 3;
    const acrossX = position[right] - position[left];
    const acrossY = position[right + 1] - position[left + 1];
    const acrossZ = position[right + 2] - position[left + 2];
    const downX = position[under] - position[over];
    const downY = position[under + 1] - position[over + 1];
    const downZ = position[under + 2] - position[over + 2];
    setDirection(tangent, vertex, acrossX, acrossY, acrossZ);
    setDirection(
      normal,
      vertex,
      downY * acrossZ - downZ * acrossY,
      downZ * acrossX - downX * acrossZ,
      downX * acrossY - downY * acrossX,
    );
  });
  return grid;
}

/** The angle from centre front of a share of the way round a ring, whose seam is at centre back. */
export function angleOf(turn: number): number {
  return turn * Math.PI * 2 + Math.PI;
}
