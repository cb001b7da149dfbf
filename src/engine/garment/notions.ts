import type { Gown } from '../../domain/gown/gown.ts';
import type { Torso } from '../body/torso.ts';
import { steps } from '../math/scalar.ts';
import { add, type Vec3 } from '../math/vector.ts';
import { joinMeshes, type Mesh } from '../mesh/mesh.ts';
import { angleOf, ringGrid } from '../mesh/ring-grid.ts';
import { BODICE_EASE } from './bodice.ts';
import type { Cut } from './outline.ts';
import { SKIRT_CUTS } from './silhouettes.ts';
import { waistlineOf } from './waistline.ts';

const BUTTON = { radius: 0.0055, pitch: 0.019 };

/** A band with rolled edges, lying on the waist seam. */
export function buildWaistband(gown: Gown, torso: Torso, width: number): Mesh {
  const waistline = waistlineOf(gown);
  const [columns, rows] = [96, 10];
  const { mesh } = ringGrid(columns, rows, (column, row) => {
    const angle = angleOf(column / columns);
    const roll = Math.sin((row / rows) * Math.PI) ** 0.4;
    const y = waistline(angle) - 0.005 + (width * (1 + Math.cos((row / rows) * Math.PI))) / 2;
    return torso.clothAt(angle, y, BODICE_EASE + 0.008 * roll);
  });
  for (const row of [0, rows]) {
    for (let column = 0; column <= columns; column++)
      mesh.shelter[(row * (columns + 1) + column) * 3 + 2] = 0.3;
  }
  return mesh;
}

function button(centre: Vec3): Mesh {
  return ringGrid(10, 6, (column, row) => {
    const [round, polar] = [angleOf(column / 10), 0.05 + (row / 6) * 3.04];
    return add(
      centre,
      [Math.sin(round) * Math.sin(polar), Math.cos(polar), Math.cos(round) * Math.sin(polar)],
      BUTTON.radius,
    );
  }).mesh;
}

/** Covered buttons down the spine, for as long as the gown lies on it. */
export function buildButtons(gown: Gown, torso: Torso, back: Cut): Mesh {
  const { release } = SKIRT_CUTS[gown.silhouette];
  const lowest = release === 'waist' ? waistlineOf(gown)(Math.PI) + 0.03 : Math.max(release, 0.84);
  const count = Math.floor((1.5 - lowest) / BUTTON.pitch);
  const levels = steps(lowest, lowest + count * BUTTON.pitch, count).filter(
    (y) => back(0, y) > BUTTON.radius,
  );
  return joinMeshes(levels.map((y) => button(torso.clothAt(Math.PI, y, BODICE_EASE + 0.007))));
}
