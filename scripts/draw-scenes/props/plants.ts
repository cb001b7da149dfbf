import { add, normalise, scale, type Vec3 } from '../../../src/engine/math/vector.ts';
import { type Chance, several } from '../chance.ts';
import { ball, block, flake, post } from '../shapes.ts';
import { filtered, matt, type Paint, type Shape, tone } from '../world.ts';

export const LEAVES = ['#4f7038', '#66853f', '#3d5c33', '#7f9a55'];
export const ROSES = ['#fbeee2', '#f7cdc6', '#f0aeb0', '#fff6ec', '#f8d3b8'];

/** A point in the outer part of a ball with these radii. */
const within = (chance: Chance, centre: Vec3, radii: Vec3, from: number): Vec3 =>
  add(centre, filtered(chance.direction(), radii), chance.between(from, 1.05));

export function foliage(chance: Chance, centre: Vec3, radii: Vec3, leaf: number, greens = LEAVES): Shape[] {
  const count = (5 * radii[1] * (radii[0] + radii[2])) / 2 / leaf ** 2;
  return several(count, () =>
    flake(within(chance, centre, radii, 0.45), leaf * chance.between(0.6, 1.3), chance.direction(), {
      colour: tone(chance.oneOf(greens)),
      sheer: 0.9,
    }),
  );
}

export function rose(chance: Chance, centre: Vec3, radius: number, hex: string): Shape[] {
  const petal = { colour: tone(hex), sheer: 0.6, glow: tone(hex, 0.08) };
  return [
    ball(centre, radius * 0.72, petal),
    ...several(7, () => {
      const outward = chance.direction();
      return flake(
        add(centre, outward, radius * 0.6),
        radius * 0.6,
        normalise(add(outward, chance.direction())),
        petal,
      );
    }),
  ];
}

/** Leaves, with flowers over them. `fullness` is about the share of the surface in bloom. */
export function blooms(
  chance: Chance,
  centre: Vec3,
  radii: Vec3,
  fullness: number,
  colours = ROSES,
  size = 0.045,
): Shape[] {
  const count = (fullness * 2 * radii[1] * (radii[0] + radii[2])) / size ** 2;
  return [
    ball(centre, scale(radii, 0.55), matt(LEAVES[2])),
    ...foliage(chance, centre, scale(radii, 1.12), size * 0.6),
    ...several(count, () =>
      rose(
        chance,
        within(chance, centre, radii, 0.85),
        size * chance.between(0.65, 1.25),
        chance.oneOf(colours),
      ),
    ).flat(),
  ];
}

/** An urn of roses on a pedestal, with some trailing over its rim. */
export function urnOfRoses(chance: Chance, [x, , z]: Vec3, height: number, stone: Paint): Shape[] {
  return [
    block([x, 0, z], [0.36, 0.1, 0.36], stone),
    block([x, 0, z], [0.27, height - 0.3, 0.27], stone),
    block([x, height - 0.34, z], [0.35, 0.05, 0.35], stone),
    post([x, height - 0.3, z], 0.05, 0.12, stone),
    ball([x, height - 0.04, z], [0.17, 0.16, 0.17], stone),
    ...blooms(chance, [x, height + 0.24, z], [0.35, 0.27, 0.3], 0.75),
    ...blooms(chance, [x - Math.sign(x) * 0.22, height - 0.03, z + 0.15], [0.1, 0.2, 0.1], 0.4),
  ];
}
