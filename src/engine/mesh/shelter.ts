import { eachVertex, type RingGrid, vertexAt } from './ring-grid.ts';

const RING_REACH = [2, 4, 7, 11, 17, 26];
const COLUMN_REACH = [2, 5, 10];

/**
 * Records how far the surface rises round each vertex. The shader turns that into shadow for a light from
 * any side, so one pass serves every view.
 */
export function measureShelter(grid: RingGrid): void {
  const { position, normal, shelter } = grid.mesh;

  function horizon(
    vertex: number,
    column: number,
    row: number,
    acrossSign: number,
    downSign: number,
  ): number {
    const here = vertex * 3;
    let highest = 0;
    for (const reach of acrossSign ? RING_REACH : COLUMN_REACH) {
      const there = vertexAt(grid, column + reach * acrossSign, row + reach * downSign) * 3;
      const x = position[there] - position[here];
      const y = position[there + 1] - position[here + 1];
      const z = position[there + 2] - position[here + 2];
      const rise = x * normal[here] + y * normal[here + 1] + z * normal[here + 2];
      if (rise > 0) highest = Math.max(highest, rise / Math.sqrt(x * x + y * y + z * z + 1e-6));
    }
    return highest;
  }

  eachVertex(grid, (vertex, column, row) => {
    const ahead = horizon(vertex, column, row, 1, 0);
    const behind = horizon(vertex, column, row, -1, 0);
    const above = horizon(vertex, column, row, 0, -1);
    shelter[vertex * 3] = ahead;
    shelter[vertex * 3 + 1] = behind;
    shelter[vertex * 3 + 2] *=
      (1 - 0.46 * (ahead * Math.sqrt(ahead) + behind * Math.sqrt(behind))) * (1 - 0.6 * above);
  });
}
