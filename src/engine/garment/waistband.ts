import { outerSkirtOf } from '../../domain/cut/outer-skirt.ts';
import { SKIRT_CUTS } from '../../domain/cut/silhouettes.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { Torso } from '../body/torso.ts';
import type { Mesh } from '../mesh/mesh.ts';
import { angleOf, eachVertex, ringGrid } from '../mesh/ring-grid.ts';
import { BODICE_EASE } from './bodice/bodice.ts';
import { waistlineOf } from './waistline.ts';

const [COLUMNS, ROWS] = [96, 10];

export function hasBelt({ trims }: Gown): boolean {
  return trims.some(({ kind }) => kind === 'belt');
}

/** A belt is broad, a full skirt is set on a band, and a shaped waist is only piped. */
function widthOf(gown: Gown): number {
  if (hasBelt(gown)) return 0.044;
  const { silhouette } = outerSkirtOf(gown);
  if (gown.waist === 'basque' || gown.waist === 'dropped') return 0.008;
  if (gown.waist === 'empire') return 0.022;
  return SKIRT_CUTS[silhouette].release === 'waist' && silhouette !== 'shift' ? 0.026 : 0;
}

/** A band with rolled edges, lying on the waist seam. */
export function buildWaistband(gown: Gown, torso: Torso): Mesh | null {
  const width = widthOf(gown);
  if (width === 0) return null;
  const waistline = waistlineOf(gown);
  const grid = ringGrid(COLUMNS, ROWS, (column, row) => {
    const angle = angleOf(column / COLUMNS);
    const across = (row / ROWS) * Math.PI;
    const y = waistline(angle) - 0.005 + (width * (1 + Math.cos(across))) / 2;
    return torso.clothAt(
      angle,
      y,
      BODICE_EASE + Math.min(0.007, width * 0.55) * Math.abs(Math.sin(across)) ** 0.4,
    );
  });
  eachVertex(grid, (vertex, _, row) => {
    if (row === 0 || row === ROWS) grid.mesh.shelter[vertex * 3 + 2] = 0.3;
  });
  return grid.mesh;
}
