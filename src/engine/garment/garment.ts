import type { Gown } from '../../domain/gown/gown.ts';
import { bentTo, type Stance } from '../body/stance.ts';
import type { Torso } from '../body/torso.ts';
import { beltingFor, type Cloth, clothOf, mainCloth, underlayOf, veilingFor } from '../fabric/fabrics.ts';
import type { Mesh } from '../mesh/mesh.ts';
import { buildBodice } from './bodice/bodice.ts';
import { type BodiceCuts, draftBodice } from './bodice/cuts.ts';
import { buildClosure } from './closures.ts';
import { buildGlove } from './gloves.ts';
import { wrapHeadscarf } from './headscarf.ts';
import { hangCape, hangVeil } from './mantle.ts';
import type { Piece, Role } from './piece.ts';
import { Remnants } from './remnants.ts';
import { buildSkirt } from './skirt/skirt.ts';
import { buildSleeve } from './sleeves.ts';
import { backBow } from './trims/back-bow.ts';
import { sewTrims } from './trims/trims.ts';
import { buildWaistband, hasBelt } from './waistband.ts';

/** A gown made up on an upright body. Front and back views share one. */
export interface Garment {
  gown: Gown;
  torso: Torso;
  pieces: Piece[];
  covers: BodiceCuts['covers'];
}

const ifAny = (mesh: Mesh | null, cloth: Cloth, role: Role, part?: Piece['part']): Piece[] =>
  mesh ? [{ mesh, cloth, role, part }] : [];

/** `remnants` holds the parts of earlier gowns on this torso, which are used again where they still fit. */
export function makeGarment(gown: Gown, torso: Torso, remnants = new Remnants()): Garment {
  const cuts = draftBodice(gown, torso.shape);
  const bodice = mainCloth(gown, 'bodice');
  const skirt = mainCloth(gown, 'skirt');
  const ribbon = clothOf(
    bodice.fabric.pattern || bodice.fabric.shells > 0 ? 'satin' : gown.fabrics.bodice,
    gown,
  );
  const sewn: Piece[] = [
    ...remnants
      .reuse('skirt', gown, () => buildSkirt(gown, torso, skirt.fabric))
      .map(({ isUnderlay, ...piece }) => ({ ...piece, cloth: isUnderlay ? underlayOf(skirt) : skirt })),
    {
      mesh: remnants.reuse('bodice', gown, () => buildBodice(gown, torso, cuts, bodice.fabric)),
      cloth: bodice,
      role: 'fitted',
      part: 'bodice',
    },
    ...ifAny(buildWaistband(gown, torso), hasBelt(gown) ? beltingFor(gown) : ribbon, 'closed'),
    ...ifAny(buildClosure(gown, torso, cuts.back.edge), ribbon, 'ornament'),
    ...ifAny(backBow(gown, torso), ribbon, 'ornament'),
  ];
  const cape = clothOf(skirt.fabric.pattern ? 'chiffon' : gown.fabrics.skirt, gown);
  const mantles = [
    ...ifAny(
      remnants.reuse('cape', gown, () => (gown.cape ? hangCape(gown, torso, gown.cape) : null)),
      cape,
      cape.fabric.shells > 0 ? 'shell' : 'open',
    ),
    ...ifAny(
      remnants.reuse('veil', gown, () => (gown.veilCm > 0 ? hangVeil(gown, torso) : null)),
      veilingFor(gown),
      'shell',
    ),
  ].map((piece) => ({ ...piece, isMantle: true }));
  return { gown, torso, pieces: [...sewn, ...sewTrims(gown, sewn), ...mantles], covers: cuts.covers };
}

/** The garment as she stands in it, with sleeves and gloves that follow her arms. */
export function wearGarment({ gown, torso, pieces, covers }: Garment, stance: Stance): Piece[] {
  const sleeves = stance.arms.flatMap((arm) => {
    const hangsFromShoulder = covers === 'both' || (covers === 'left' && arm.side === 1);
    return ifAny(buildSleeve(gown, arm, hangsFromShoulder), mainCloth(gown, 'bodice'), 'fitted', 'sleeves');
  });
  const gloves = stance.arms.flatMap((arm) =>
    ifAny(gown.gloves ? buildGlove(gown.gloves, arm) : null, clothOf('mikado', gown), 'fitted'),
  );
  const headscarf = ifAny(
    gown.headscarf ? wrapHeadscarf(torso, stance) : null,
    clothOf('mikado', gown),
    'fitted',
  );
  return [
    ...pieces.map((piece) => ({ ...piece, mesh: bentTo(stance)(piece.mesh) })),
    ...gloves,
    ...sleeves,
    ...sewTrims(gown, sleeves),
    ...headscarf,
  ];
}
