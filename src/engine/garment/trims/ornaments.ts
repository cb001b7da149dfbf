import { TAU } from '../../math/scalar.ts';
import { normalise, type Vec3 } from '../../math/vector.ts';

/** A small shape of unit size, lying on the cloth: x runs across the cloth, y up it and z away from it. */
export interface Ornament {
  vertices: { point: Vec3; normal: Vec3; sky: number }[];
  index: number[];
}

const round = (
  count: number,
  make: (cosine: number, sine: number) => Ornament['vertices'][number],
): Ornament['vertices'] =>
  Array.from({ length: count }, (_, step) =>
    make(Math.cos((step / count) * TAU), Math.sin((step / count) * TAU)),
  );

const fan = (count: number): number[] =>
  Array.from({ length: count }, (_, step) => [0, step + 1, ((step + 1) % count) + 1]).flat();

/** At a few pixels across, a cone with a sphere's normals is a sphere. */
export const BEAD: Ornament = {
  vertices: [
    { point: [0, 0, 1.6], normal: [0, 0, 1], sky: 1 },
    ...round(6, (x, y) => ({ point: [x, y, 0.5], normal: normalise([x, y, 0.25]), sky: 0.62 })),
  ],
  index: fan(6),
};

export const DISC: Ornament = {
  vertices: [
    { point: [0, 0, 0.6], normal: [0, 0, 1], sky: 1 },
    ...round(6, (x, y) => ({ point: [x, y, 0.6], normal: [0, 0, 1], sky: 0.9 })),
  ],
  index: fan(6),
};

function joined(parts: readonly Ornament[]): Ornament {
  const size = parts[0].vertices.length;
  return {
    vertices: parts.flatMap(({ vertices }) => vertices),
    index: parts.flatMap(({ index }, part) => index.map((vertex) => vertex + part * size)),
  };
}

/** A cupped petal, dark where it leaves the flower's heart. */
function petal(angle: number, reach: number, rise: number): Ornament {
  const turned = ([x, y, z]: Vec3): Vec3 => [
    x * Math.cos(angle) - y * Math.sin(angle),
    x * Math.sin(angle) + y * Math.cos(angle),
    z,
  ];
  const vertex = (x: number, y: number): Ornament['vertices'][number] => {
    const [along, across] = [0.56 + 0.44 * x, 0.36 * y];
    return {
      point: turned([
        along * reach,
        across * reach,
        0.15 + rise * along + 0.25 * across * across + 0.12 * across,
      ]),
      normal: turned(normalise([-rise + 0.5 * x, -0.55 * y, 1])),
      sky: 0.3 + 0.75 * along,
    };
  };
  return { vertices: [vertex(0, 0), ...round(8, vertex)], index: fan(8) };
}

export const FLOWER = joined(
  [0, 1].flatMap((ring) =>
    [0, 1, 2, 3, 4].map((step) => petal(((step + ring / 2) / 5) * TAU, ring ? 0.55 : 1, ring ? 0.5 : 0.25)),
  ),
);

/** One barb of an ostrich feather, springing out and then drooping. */
function barb(splay: number): Ornament {
  const joints = [0, 0.35, 0.7, 1];
  return {
    vertices: joints.flatMap((along) =>
      [-1, 1].map((side): Ornament['vertices'][number] => ({
        point: [
          splay * along ** 1.4 + side * 0.028 * (1.1 - along),
          -along * (1 - 0.3 * Math.abs(splay)),
          0.05 + 0.5 * Math.sin(along * 2),
        ],
        normal: normalise([splay, 0.5 - along * 0.5, 1]),
        sky: 0.45 + 0.55 * along,
      })),
    ),
    index: [0, 2, 4].flatMap((first) => [first, first + 2, first + 1, first + 1, first + 2, first + 3]),
  };
}

export const FEATHER = joined([-0.55, -0.2, 0.12, 0.5].map(barb));
