import type { Gown } from '../../../domain/gown/gown.ts';
import { LEVEL } from '../../body/shape.ts';
import type { Torso } from '../../body/torso.ts';
import type { FabricLook } from '../../fabric/fabrics.ts';
import { ringNoise } from '../../math/noise.ts';
import { mix, ramp, steps } from '../../math/scalar.ts';
import { type Mesh, trimToCut, UNCUT } from '../../mesh/mesh.ts';
import { angleOf, eachVertex, ringGrid } from '../../mesh/ring-grid.ts';
import { measureShelter } from '../../mesh/shelter.ts';
import { waistlineOf } from '../waistline.ts';
import type { BodiceCuts } from './cuts.ts';

export const BODICE_EASE = 0.005;
const COLUMNS = 192;

/** Rows crowd together over the shoulders, where a small rise is a long way across the skin. */
const ROW_LEVELS = [...steps(1.51, 1.472, 8), ...steps(1.47, 1.402, 34), ...steps(1.4, 1.35, 12)];
const LOWER_ROWS = 92;

/** Soft pleats that sweep up over each breast, one side lapping the other. */
function crossoverDepth(angle: number, y: number): number {
  const across = Math.sin(angle);
  const frontness = ramp(-0.6, 0.5, Math.cos(angle));
  const lap = Math.cos(angle) < 0 ? 1 : across - (y - LEVEL.bust) * 4.5;
  const side = lap > 0 ? 1 : -1;
  const place =
    (y - side * across * 0.06 * frontness) / 0.021 + 0.7 * ringNoise(angle / (2 * Math.PI), 7, y * 22, 5);
  const within = place - Math.floor(place);
  const pleat =
    ramp(0, 0.7, within) *
    ramp(1, 0.7, within) *
    (0.8 + 0.4 * ringNoise(angle / (2 * Math.PI), 9, Math.floor(place), 6));
  return (
    0.003 * mix(0.35, 1, Math.abs(Math.cos(angle))) * pleat * (side > 0 ? 1 : ramp(0, -0.12, lap)) +
    0.0022 * ramp(-0.03, 0.03, lap)
  );
}

/** Princess seams over the bust and the shoulder blades, and the opening at centre back. */
function seamDistance(x: number, y: number, isFront: boolean, torso: Torso): number {
  const princess =
    Math.abs(x) - torso.halfWidth(Math.min(y, LEVEL.bust)) * mix(0.46, 0.56, ramp(LEVEL.waist, 1.34, y));
  return isFront ? princess : Math.sign(x * princess) * Math.min(Math.abs(x), Math.abs(princess));
}

export function buildBodice(gown: Gown, torso: Torso, cuts: BodiceCuts, fabric: FabricLook): Mesh {
  const waistline = waistlineOf(gown);
  const isDraped = fabric.isDrapedOnBodice && cuts.relief === 'crossover';
  const swags = cuts.relief === 'crossover' ? undefined : cuts.relief;
  const levelAt = (angle: number, row: number): number =>
    ROW_LEVELS[row] ?? mix(1.35, waistline(angle), (row - ROW_LEVELS.length + 1) / LOWER_ROWS);
  const rows = ROW_LEVELS.length + LOWER_ROWS - 1;

  const grid = ringGrid(COLUMNS, rows, (column, row) => {
    const angle = angleOf(column / COLUMNS);
    const y = levelAt(angle, row);
    const drape = isDraped
      ? crossoverDepth(angle, y) * ramp(1.36, 1.34, y) * ramp(0, 0.02, y - waistline(angle))
      : 0;
    return torso.clothAt(
      angle,
      y,
      BODICE_EASE +
        drape +
        (swags && Math.cos(angle) > 0 ? swags(torso.halfWidth(y) * Math.sin(angle), y) : 0) -
        0.0015 * ramp(1.4, 1.43, y),
    );
  });
  const { position, cut, uv } = grid.mesh;
  eachVertex(grid, (vertex, column, row) => {
    const angle = angleOf(column / COLUMNS);
    const [x, y] = [position[vertex * 3], levelAt(angle, row)];
    const isFront = Math.cos(angle) > 0;
    const panel = isFront ? cuts.front : cuts.back;
    const isSeamed = !(isDraped || swags || fabric.pattern);
    const seam = isSeamed ? seamDistance(x, y, isFront, torso) : isFront ? UNCUT : x;
    cut.set([panel.edge(x, y), panel.lining(x, y), seam], vertex * 3);
    const unrolled = Math.asin(Math.abs(Math.sin(angle))) * torso.halfWidth(y) * 0.95;
    uv.set([mix(unrolled, Math.abs(x), 0.5), y], vertex * 2);
  });
  measureShelter(grid);
  return trimToCut(grid.mesh);
}
