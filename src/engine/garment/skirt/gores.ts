import { dot, length, normalise, subtract, type Vec3 } from '../../math/vector.ts';
import { joinMeshes, type Mesh, vectorAt } from '../../mesh/mesh.ts';
import { gridIndex, type RingGrid, vertexAt } from '../../mesh/ring-grid.ts';

const GORES = 12;

function sliceColumns(grid: RingGrid, first: number, width: number): Mesh {
  const take = (values: Float32Array): Float32Array => {
    const size = values.length / grid.mesh.lift.length;
    const taken = new Float32Array((width + 1) * (grid.rows + 1) * size);
    for (let row = 0; row <= grid.rows; row++) {
      const start = (row * (grid.columns + 1) + first) * size;
      taken.set(values.subarray(start, start + (width + 1) * size), row * (width + 1) * size);
    }
    return taken;
  };
  const { position, normal, tangent, uv, shelter, cut, lift } = grid.mesh;
  return {
    position: take(position),
    normal: take(normal),
    tangent: take(tangent),
    uv: take(uv),
    shelter: take(shelter),
    cut: take(cut),
    lift: take(lift),
    index: gridIndex(width, grid.rows),
  };
}

/** Lays one gore flat: its middle line straight, and each row unrolled sideways from it. */
function flatten(form: RingGrid, draped: RingGrid, first: number, width: number, uv: Float32Array): void {
  const at = (grid: RingGrid, column: number, row: number): Vec3 =>
    vectorAt(grid.mesh.position, vertexAt(grid, first + column, row));
  const middle = width / 2;
  // Gores pair off about centre front, so the pattern mirrors there as a cutter would place it.
  const fromFront = (first + middle) / form.columns - 0.5;
  let down = Math.abs(fromFront) * 1.7;
  for (let row = 0; row <= form.rows; row++) {
    down += length(subtract(at(form, middle, row), at(form, middle, row - 1)));
    for (const side of [-1, 1]) {
      let [u, v] = [Math.abs(fromFront) * 2.3, down];
      for (let column = middle; column >= 0 && column <= width; column += side) {
        uv.set([u, -v], (row * (width + 1) + column) * 2);
        const grain = normalise(subtract(at(form, middle, row + 1), at(form, middle, row - 1)));
        const slip = dot(subtract(at(form, column + side, row), at(form, column, row)), grain);
        const stride = length(subtract(at(draped, column + side, row), at(draped, column, row)));
        u += side * Math.sign(fromFront) * Math.sqrt(Math.max(stride ** 2 - slip ** 2, 0));
        v += slip;
      }
    }
  }
}

/** Cuts a skirt into panels, so that a pattern keeps its size from the waist to the end of the train. */
export function cutIntoGores(form: RingGrid, draped: RingGrid): Mesh {
  const width = draped.columns / GORES;
  return joinMeshes(
    Array.from({ length: GORES }, (_, gore) => {
      const mesh = sliceColumns(draped, gore * width, width);
      flatten(form, draped, gore * width, width, mesh.uv);
      return mesh;
    }),
  );
}
