import type { Vec3 } from '../math/vector.ts';

/** Further than this from a cut edge, a vertex is simply inside. */
export const UNCUT = 1;

/** Triangles in scene units (see body/shape.ts), with all that the shaders read from a vertex. */
export interface Mesh {
  position: Float32Array;
  normal: Float32Array;
  /** Across the grain: the direction in which folds rise and fall. */
  tangent: Float32Array;
  /** The place on the flat cloth. */
  uv: Float32Array;
  /** How far nearby folds rise, ahead along the tangent and behind (as sines), and the share of open sky. */
  shelter: Float32Array;
  /** Signed distances to the cloth's edge, to its lining's edge (both positive inside) and to a seam. */
  cut: Float32Array;
  /** How much nearer the camera it counts for hiding things, without moving in the picture. */
  lift: Float32Array;
  index: Uint32Array;
}

export function emptyMesh(vertexCount: number, index: Uint32Array): Mesh {
  const shelter = new Float32Array(vertexCount * 3);
  for (let vertex = 0; vertex < vertexCount; vertex++) shelter[vertex * 3 + 2] = 1;
  return {
    position: new Float32Array(vertexCount * 3),
    normal: new Float32Array(vertexCount * 3),
    tangent: new Float32Array(vertexCount * 3),
    uv: new Float32Array(vertexCount * 2),
    shelter,
    cut: new Float32Array(vertexCount * 3).fill(UNCUT),
    lift: new Float32Array(vertexCount),
    index,
  };
}

export function vectorAt(values: Float32Array, vertex: number): Vec3 {
  return [values[vertex * 3], values[vertex * 3 + 1], values[vertex * 3 + 2]];
}

export function setVector(values: Float32Array, vertex: number, vector: Vec3): void {
  values[vertex * 3] = vector[0];
  values[vertex * 3 + 1] = vector[1];
  values[vertex * 3 + 2] = vector[2];
}

export function mapVectors(values: Float32Array, change: (vector: Vec3) => Vec3): Float32Array {
  const changed = new Float32Array(values.length);
  for (let vertex = 0; vertex < values.length / 3; vertex++)
    setVector(changed, vertex, change(vectorAt(values, vertex)));
  return changed;
}

/** Drops triangles that lie wholly outside the cloth's edge and the shadow it casts. */
export function trimToCut(mesh: Mesh): Mesh {
  const isKept = (corner: number): boolean => mesh.cut[mesh.index[corner] * 3] > -0.014;
  const index: number[] = [];
  for (let corner = 0; corner < mesh.index.length; corner += 3) {
    if (isKept(corner) || isKept(corner + 1) || isKept(corner + 2)) {
      index.push(mesh.index[corner], mesh.index[corner + 1], mesh.index[corner + 2]);
    }
  }
  return { ...mesh, index: Uint32Array.from(index) };
}

export function joinMeshes(meshes: readonly Mesh[]): Mesh {
  const vertexCount = meshes.reduce((sum, mesh) => sum + mesh.lift.length, 0);
  const joined = emptyMesh(
    vertexCount,
    new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.index.length, 0)),
  );
  let vertices = 0;
  let corners = 0;
  for (const mesh of meshes) {
    for (const name of ['position', 'normal', 'tangent', 'uv', 'shelter', 'cut', 'lift'] as const) {
      joined[name].set(mesh[name], (vertices * joined[name].length) / vertexCount);
    }
    joined.index.set(
      mesh.index.map((vertex) => vertex + vertices),
      corners,
    );
    vertices += mesh.lift.length;
    corners += mesh.index.length;
  }
  return joined;
}
