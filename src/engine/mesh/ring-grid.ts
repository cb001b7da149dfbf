import { cross, normalise, subtract, type Vec3 } from '../math/vector.ts';
import { emptyMesh, type Mesh, setVector, vectorAt } from './mesh.ts';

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

export function ringGrid(
  columns: number,
  rows: number,
  pointAt: (column: number, row: number) => Vec3,
): RingGrid {
  const grid = { mesh: emptyMesh((columns + 1) * (rows + 1), gridIndex(columns, rows)), columns, rows };
  const { position, normal, tangent } = grid.mesh;
  eachVertex(grid, (vertex, column, row) => setVector(position, vertex, pointAt(column % columns, row)));
  const at = (column: number, row: number): Vec3 => vectorAt(position, vertexAt(grid, column, row));
  eachVertex(grid, (vertex, column, row) => {
    const across = subtract(at(column + 1, row), at(column - 1, row));
    const down = subtract(at(column, row + 1), at(column, row - 1));
    setVector(normal, vertex, normalise(cross(down, across)));
    setVector(tangent, vertex, normalise(across));
  });
  return grid;
}

/** The angle from centre front of a share of the way round a ring, whose seam is at centre back. */
export function angleOf(turn: number): number {
  return turn * Math.PI * 2 + Math.PI;
}
