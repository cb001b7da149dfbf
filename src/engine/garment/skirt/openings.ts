import type { Gown, Slit } from '../../../domain/gown/gown.ts';
import { LEVEL, type Shape } from '../../body/shape.ts';
import { clamp, mix } from '../../math/scalar.ts';
import { vectorAt } from '../../mesh/mesh.ts';
import { angleOf, eachVertex, vertexAt } from '../../mesh/ring-grid.ts';
import { HEM_LEVELS } from './form.ts';
import type { Layer } from './layer.ts';

const SLIT_SIDES: Record<Exclude<Slit, 'none'>, number> = { left: 1, right: -1, centre: 0 };

function cutAway(
  { form, draped }: Layer,
  distanceAt: (x: number, y: number, z: number, angle: number) => number,
): void {
  const { cut } = draped.mesh;
  eachVertex(draped, (vertex, column) => {
    const distance = distanceAt(
      ...vectorAt(form.mesh.position, vertex),
      angleOf(column / draped.columns) - Math.PI * 2,
    );
    cut[vertex * 3] = Math.min(cut[vertex * 3], distance);
  });
}

/** Opens the skirt over her leg, from mid-thigh down. */
export function cutSlit(layer: Layer, { skirt, hem }: Gown, shape: Shape): void {
  if (skirt.slit === 'none') return;
  const side = SLIT_SIDES[skirt.slit];
  const top = clamp(HEM_LEVELS[hem](0) + 0.2, 0.72, LEVEL.hip - 0.11);
  cutAway(layer, (x, y, z) => {
    if (z < 0.02) return 0.1;
    const fall = (top - y) / top;
    const middle = side * shape.hip * mix(0.46, 0.36, clamp(fall * 3));
    return Math.max(Math.abs(x - middle) - 0.085 * Math.max(fall, 0) ** 0.75, y - top);
  });
}

/** An overskirt parts at the waist and falls away to each side. */
export function cutFrontAway(layer: Layer): void {
  cutAway(
    layer,
    (x, y, z, angle) => (Math.abs(angle) - mix(0.95, 0.5, clamp(y / LEVEL.waist) ** 3)) * Math.hypot(x, z),
  );
}

/** Marks the mouths of pockets as seams, just forward of each side. */
export function markPockets({ lines, form, draped }: Layer): void {
  eachVertex(draped, (vertex, column, row) => {
    const down = (row / draped.rows) * lines[column % draped.columns].length;
    if (down < 0.07 || down > 0.25) return;
    const [x, , z] = vectorAt(form.mesh.position, vertexAt(form, column, row));
    const fromFront = Math.abs(angleOf(column / draped.columns) - Math.PI * 2);
    draped.mesh.cut[vertex * 3 + 2] = (fromFront - 0.55 - down * 1.6) * Math.hypot(x, z) * 0.6;
  });
}
