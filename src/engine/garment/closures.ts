import { SKIRT_CUTS } from '../../domain/cut/silhouettes.ts';
import type { Closure, Gown } from '../../domain/gown/gown.ts';
import type { Torso } from '../body/torso.ts';
import { mix, steps } from '../math/scalar.ts';
import { add, type Vec3 } from '../math/vector.ts';
import { joinMeshes, type Mesh } from '../mesh/mesh.ts';
import { ribbon } from '../mesh/ribbon.ts';
import { angleOf, ringGrid } from '../mesh/ring-grid.ts';
import { BODICE_EASE } from './bodice/bodice.ts';
import type { Cut } from './bodice/outline.ts';
import { bow } from './trims/bow.ts';
import { waistlineOf } from './waistline.ts';

const BUTTON_RADIUS = 0.0055;

/** Evenly spaced heights up her spine, for as long as the gown lies on it. */
type Levels = (pitch: number) => number[];
type OnBack = (x: number, y: number, standing: number) => Vec3;

function button(centre: Vec3): Mesh {
  return ringGrid(10, 6, (column, row) => {
    const [round, polar] = [angleOf(column / 10), 0.05 + (row / 6) * 3.04];
    return add(
      centre,
      [Math.sin(round) * Math.sin(polar), Math.cos(polar), Math.cos(round) * Math.sin(polar)],
      BUTTON_RADIUS,
    );
  }).mesh;
}

function lacing(levels: Levels, onBack: OnBack): Mesh[] {
  const pitch = 0.027;
  const rungs = levels(pitch)
    .filter((y) => y < 1.33)
    .slice(0, -1);
  if (rungs.length === 0) return [];
  const halfGap = (y: number): number => 0.022 + 0.12 * (y - rungs[0]);
  const lace = (path: (along: number) => Vec3, across: Vec3): Mesh =>
    ribbon({ path, width: () => 0.009, across, rows: 8 });
  const crossings = rungs.flatMap((y) =>
    [1, -1].map((side) =>
      lace(
        (along) =>
          onBack(
            side * mix(-halfGap(y), halfGap(y + pitch), along),
            y + pitch * along,
            0.004 + (0.003 + side * 0.0015) * Math.sin(along * Math.PI),
          ),
        [0, 1, 0],
      ),
    ),
  );
  const stays = [1, -1].map((side) =>
    lace(
      (along) => {
        const y = mix(rungs[0], rungs[rungs.length - 1] + pitch, along);
        return onBack(side * (halfGap(y) + 0.003), y, 0.006);
      },
      [1, 0, 0],
    ),
  );
  return [...crossings, ...stays, bow((x, y) => onBack(x, y, 0.006), rungs[0], 0.045)];
}

const CLOSURE_PARTS: Record<Closure, (levels: Levels, onBack: OnBack) => Mesh[]> = {
  // A concealed zip shows only as the bodice's back seam.
  zip: () => [],
  buttons: (levels, onBack) => levels(0.019).map((y) => button(onBack(0, y, 0.007))),
  'lace-up': lacing,
};

export function buildClosure(gown: Gown, torso: Torso, back: Cut): Mesh | null {
  const { release } = SKIRT_CUTS[gown.silhouette];
  const waist = waistlineOf(gown)(Math.PI) + 0.03;
  const lowest =
    release === 'waist' || gown.skirt.overskirt
      ? waist
      : Math.max(release, gown.closure === 'buttons' ? 0.84 : 1);
  const levels: Levels = (pitch) => {
    const count = Math.floor((1.5 - lowest) / pitch);
    return steps(lowest, lowest + count * pitch, count).filter((y) => back(0, y) > BUTTON_RADIUS);
  };
  const onBack: OnBack = (x, y, standing) =>
    torso.clothAt(Math.PI - x / torso.halfWidth(y), y, BODICE_EASE + standing);
  const parts = CLOSURE_PARTS[gown.closure](levels, onBack);
  return parts.length > 0 ? joinMeshes(parts) : null;
}
