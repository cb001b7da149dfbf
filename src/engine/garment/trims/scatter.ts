import { hash } from '../../math/noise.ts';
import { add, cross, length, normalise, scale, subtract, type Vec3 } from '../../math/vector.ts';
import { emptyMesh, type Mesh, setVector, vectorAt } from '../../mesh/mesh.ts';
import type { Ornament } from './ornaments.ts';

export interface Scattering {
  ornament: Ornament;
  size: number;
  /** How many to a square unit, at full density. */
  count: number;
  /** How far each is turned on the cloth, in radians, and how far its face is tipped, as a slope. */
  spin: number;
  tip: number;
}

/** Past this many vertices a scattering is thinned, to keep drawing quick. */
const VERTEX_BUDGET = 90_000;

interface Site {
  point: Vec3;
  vertex: number;
}

function chooseSites(
  host: Mesh,
  weights: Float32Array,
  { count, ornament }: Scattering,
  seed: number,
): Site[] {
  const { index, position } = host;
  const corner = (triangle: number, which: number): Vec3 => vectorAt(position, index[triangle * 3 + which]);
  const shares = Float32Array.from({ length: index.length / 3 }, (_, triangle) => {
    const weight = weights[index[triangle * 3]];
    if (weight === 0) return 0;
    const first = corner(triangle, 0);
    return (
      (weight *
        count *
        length(cross(subtract(corner(triangle, 1), first), subtract(corner(triangle, 2), first)))) /
      2
    );
  });
  const thinning = Math.min(
    1,
    VERTEX_BUDGET / ornament.vertices.length / shares.reduce((sum, share) => sum + share, 0),
  );

  const sites: Site[] = [];
  // One to a cell, as a hand would space them: chance alone leaves clumps and bare patches.
  const cell = 0.55 / Math.sqrt(count);
  const taken = new Set<string>();
  shares.forEach((share, triangle) => {
    for (let left = share * thinning - Math.abs(hash(triangle, 0, seed)); left > 0; left--) {
      const [u, v] = [1, 2].map((axis) => Math.abs(hash(triangle, Math.ceil(left) * 2 + axis, seed)));
      const first = corner(triangle, 0);
      const point = add(
        add(first, subtract(corner(triangle, 1), first), u * (1 - v / 2)),
        subtract(corner(triangle, 2), first),
        v * (1 - u / 2),
      );
      const place = point.map((value) => Math.floor(value / cell)).join();
      if (!taken.has(place)) sites.push({ point, vertex: index[triangle * 3] });
      taken.add(place);
    }
  });
  return sites;
}

/** Sews copies of an ornament over a piece of cloth, as thickly as each vertex's weight says. */
export function scatter(host: Mesh, weights: Float32Array, scattering: Scattering, seed: number): Mesh {
  const { ornament, size, spin, tip } = scattering;
  const sites = chooseSites(host, weights, scattering, seed);
  const stride = ornament.vertices.length;
  const mesh = emptyMesh(
    sites.length * stride,
    Uint32Array.from(sites.flatMap((_, site) => ornament.index.map((vertex) => vertex + site * stride))),
  );

  sites.forEach(({ point, vertex }, site) => {
    const random = (which: number): number => hash(site, which, seed + 1);
    const outwards = vectorAt(host.normal, vertex);
    const grain = vectorAt(host.tangent, vertex);
    const across = add(
      scale(grain, Math.cos(random(0) * spin)),
      cross(outwards, grain),
      Math.sin(random(0) * spin),
    );
    const up = cross(outwards, across);
    const turned = ([x, y, z]: Vec3): Vec3 => add(add(scale(across, x), up, y), outwards, z);
    const tipped = turned([random(1) * tip, random(2) * tip, 0]);
    ornament.vertices.forEach((own, offset) => {
      const target = site * stride + offset;
      setVector(mesh.position, target, add(point, turned(own.point), size * (1 + 0.3 * random(3))));
      setVector(mesh.normal, target, normalise(add(turned(own.normal), tipped)));
      mesh.shelter[target * 3 + 2] = own.sky * Math.sqrt(host.shelter[vertex * 3 + 2]);
      mesh.lift[target] = host.lift[vertex];
    });
  });
  return mesh;
}
