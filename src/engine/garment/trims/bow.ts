import { mix, ramp } from '../../math/scalar.ts';
import { add, type Vec3 } from '../../math/vector.ts';
import { joinMeshes, type Mesh } from '../../mesh/mesh.ts';
import { ribbon } from '../../mesh/ribbon.ts';

/** The point of the gown's back that is at (x, y) as seen from behind. */
export type BackSurface = (x: number, y: number) => Vec3;

/** A tied bow on her back with its knot at `level`; `reach` is the length of each loop. */
export function bow(surface: BackSurface, level: number, reach: number): Mesh {
  const knot = add(surface(0, level), [0, 0, -1], reach * 0.12);
  const width = reach * 0.72;
  const loops = [1, -1].map((side) =>
    ribbon({
      path: (along) =>
        add(
          knot,
          [side, 0.1, -0.2 - 0.2 * Math.cos(along * Math.PI)],
          reach * Math.sin(along * Math.PI) ** 0.8,
        ),
      width: (along) => width * mix(0.28, 1, Math.sin(along * Math.PI) ** 0.9),
      across: [0, 1, 0],
      crease: reach * 0.018,
    }),
  );
  const tails = [1, -1].map((side) =>
    ribbon({
      path(along): Vec3 {
        const y = level - along * reach * (3.3 + side * 0.25);
        return add(
          surface(side * reach * 0.75 * along ** 0.9, y),
          [0, 0, -1],
          reach * 0.05 + 0.03 * ramp(0, 0.4, along) * ramp(0.04, 0.1, reach),
        );
      },
      width: (along) => width * mix(0.25, reach > 0.06 ? 0.95 : 0.35, ramp(0, 0.7, along)),
      across: [1, 0, 0],
      crease: reach * 0.02,
    }),
  );
  const wrap = ribbon({
    path: (along) => add(knot, [0, Math.cos(along * Math.PI), -0.5 - Math.sin(along * Math.PI)], width * 0.2),
    width: () => width * 0.36,
    across: [1, 0, 0],
    crease: reach * 0.008,
  });
  return joinMeshes([...tails, ...loops, wrap]);
}
