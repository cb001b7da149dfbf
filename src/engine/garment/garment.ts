import type { Gown } from '../../domain/gown/gown.ts';
import { bendOf, type Stance } from '../body/stance.ts';
import type { Torso } from '../body/torso.ts';
import { clothOf } from '../fabric/fabrics.ts';
import { mapVectors } from '../mesh/mesh.ts';
import { buildBodice } from './bodice.ts';
import { type BodiceCuts, draftBodice } from './bodice-cuts.ts';
import { buildButtons, buildWaistband } from './notions.ts';
import type { Piece } from './piece.ts';
import { SKIRT_CUTS } from './silhouettes.ts';
import { buildSkirt } from './skirt.ts';
import { buildSleeve } from './sleeves.ts';

/** A gown made up on an upright body. Front and back views share one. */
export interface Garment {
  gown: Gown;
  pieces: Piece[];
  covers: BodiceCuts['covers'];
}

function waistbandWidth(gown: Gown): number {
  if (gown.trims.some(({ kind }) => kind === 'belt')) return 0.04;
  if (SKIRT_CUTS[gown.silhouette].release !== 'waist' || gown.silhouette === 'shift') return 0;
  return gown.waist === 'basque' || gown.waist === 'dropped' ? 0.008 : 0.028;
}

export function makeGarment(gown: Gown, torso: Torso): Garment {
  const cuts = draftBodice(gown, torso.shape);
  const bodice = clothOf(gown.fabrics.bodice, gown.colour);
  const trimming = bodice.fabric.pattern || bodice.fabric.shells > 0 ? clothOf('satin', gown.colour) : bodice;
  const pieces: Piece[] = [
    ...buildSkirt(gown, torso, clothOf(gown.fabrics.skirt, gown.colour)),
    { mesh: buildBodice(gown, torso, cuts, bodice.fabric), cloth: bodice, role: 'fitted' },
  ];
  const bandWidth = waistbandWidth(gown);
  if (bandWidth > 0)
    pieces.push({ mesh: buildWaistband(gown, torso, bandWidth), cloth: trimming, role: 'fitted' });
  if (gown.closure === 'buttons')
    pieces.push({ mesh: buildButtons(gown, torso, cuts.back.edge), cloth: trimming, role: 'fitted' });
  return { gown, pieces, covers: cuts.covers };
}

/** The garment as she stands in it, with sleeves that follow her arms. */
export function wearGarment({ gown, pieces, covers }: Garment, stance: Stance): Piece[] {
  const bend = bendOf(stance);
  const worn = pieces.map((piece) => ({
    ...piece,
    mesh: { ...piece.mesh, position: mapVectors(piece.mesh.position, bend.apply) },
  }));
  const sleeves = stance.arms.flatMap((arm): Piece[] => {
    const mesh = buildSleeve(gown, arm, covers === 'both' || (covers === 'left' && arm.side === 1));
    return mesh ? [{ mesh, cloth: clothOf(gown.fabrics.bodice, gown.colour), role: 'fitted' }] : [];
  });
  return [...worn, ...sleeves];
}
