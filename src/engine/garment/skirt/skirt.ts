import { outerSkirtOf } from '../../../domain/cut/outer-skirt.ts';
import { SKIRT_CUTS } from '../../../domain/cut/silhouettes.ts';
import type { Gown } from '../../../domain/gown/gown.ts';
import type { Torso } from '../../body/torso.ts';
import type { FabricLook } from '../../fabric/fabrics.ts';
import { clamp, mix } from '../../math/scalar.ts';
import { joinMeshes, type Mesh } from '../../mesh/mesh.ts';
import type { Piece } from '../piece.ts';
import { hangFlounces } from './flounces.ts';
import type { FoldSet } from './folds.ts';
import { cutIntoGores } from './gores.ts';
import { hangLayer, type Layer } from './layer.ts';
import { cutFrontAway, cutSlit, markPockets } from './openings.ts';
import { drapeOf, TREATMENTS } from './treatments.ts';

const COLUMNS = 480;

/** A skirt's form doesn't depend on its colour, so its cloth is chosen afterwards. */
export type SkirtPiece = Omit<Piece, 'cloth'> & { isUnderlay?: boolean };

function hangBase(gown: Gown, torso: Torso, fabric: FabricLook, ease: number): Layer {
  const drape = drapeOf(gown, fabric);
  const isCovered = TREATMENTS[gown.skirt.treatment].flouncing !== undefined;
  const inset = fabric.shells > 0 && !isCovered ? Math.min(0.035, SKIRT_CUTS[gown.silhouette].flare / 4) : 0;
  return hangLayer(gown, torso, {
    columns: COLUMNS,
    rows: drape.isRuched ? 170 : isCovered ? 40 : 72,
    standoff: { waist: ease, hem: -inset },
    drape: isCovered ? { ...drape, sets: [], crumple: 0 } : drape,
    pile: ease - 0.004,
  });
}

function hangShell(gown: Gown, torso: Torso, fabric: FabricLook, ease: number, index: number): Layer {
  const volume = clamp(SKIRT_CUTS[gown.silhouette].flare / 0.3, 0.3, 1) * mix(0.5, 1.2, fabric.stiffness);
  const sets: FoldSet[] = [
    { count: 13 + index * 2, depth: 0.19 * Math.min(volume * 1.2, 1), grow: [0, 0.7] },
    { count: 33 + index * 5, depth: 0.25, grow: [0, 0.1] },
  ];
  return hangLayer(gown, torso, {
    columns: 384,
    rows: 36,
    standoff: { waist: ease + 0.002 + index * 0.001, hem: (0.012 + index * 0.03) * volume },
    drape: { sets, crumple: 0.001, seed: 100 + index * 70 },
    pile: ease + 0.003 * index,
  });
}

/** A skirt's layers from the inside out. `open` cuts each of them. */
function layerUp(
  gown: Gown,
  torso: Torso,
  fabric: FabricLook,
  ease: number,
  open: ((layer: Layer) => void) | null,
): SkirtPiece[] {
  const isPatterned = fabric.pattern !== null || gown.pattern !== undefined || gown.trims.length > 0;
  const finish = (layer: Layer): Mesh => {
    open?.(layer);
    if (gown.skirt.pockets) markPockets(layer);
    return isPatterned ? cutIntoGores(layer.form, layer.draped) : layer.draped.mesh;
  };
  const base = hangBase(gown, torso, fabric, ease);
  const role = open || gown.hem !== 'floor' || fabric.pattern === 'lace' ? 'open' : 'closed';
  const { flouncing } = TREATMENTS[gown.skirt.treatment];
  if (flouncing) {
    const flounces = joinMeshes(hangFlounces(base, flouncing).map(finish));
    return [
      { mesh: finish(base), role, part: 'skirt' },
      { mesh: flounces, role: 'open', part: 'skirt' },
    ];
  }
  const shells = Array.from(
    { length: fabric.shells },
    (_, index): SkirtPiece => ({ mesh: finish(hangShell(gown, torso, fabric, ease, index)), role: 'shell' }),
  );
  const pieces: SkirtPiece[] = [{ mesh: finish(base), role, isUnderlay: shells.length > 0 }, ...shells];
  return pieces.with(-1, { ...pieces[pieces.length - 1], part: 'skirt' });
}

export function buildSkirt(gown: Gown, torso: Torso, fabric: FabricLook): SkirtPiece[] {
  const slit = gown.skirt.slit === 'none' ? null : (layer: Layer): void => cutSlit(layer, gown, torso.shape);
  if (!gown.skirt.overskirt) return layerUp(gown, torso, fabric, 0.004, slit);
  return [
    ...layerUp({ ...gown, trainCm: 0 }, torso, fabric, 0.004, slit),
    ...layerUp(outerSkirtOf(gown), torso, fabric, 0.011, cutFrontAway),
  ];
}
