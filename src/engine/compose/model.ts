import type { Gown } from '../../domain/gown/gown.ts';
import { buildFinial, buildStand } from '../body/form.ts';
import { shadedByHem } from '../body/legs.ts';
import { LEVEL } from '../body/shape.ts';
import type { Skin } from '../body/skin.ts';
import { bentTo } from '../body/stance.ts';
import { type Cloth, clothOf, PLAIN } from '../fabric/fabrics.ts';
import { wearGarment } from '../garment/garment.ts';
import { wrapHeadscarf } from '../garment/headscarf.ts';
import type { Piece } from '../garment/piece.ts';
import { HEM_LEVELS } from '../garment/skirt/form.ts';
import { hexToRgb, type Rgb } from '../math/colour.ts';
import { clamp } from '../math/scalar.ts';
import { once } from '../memo.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Area, Colouring, Portrait } from '../portrait/portrait.ts';
import type { Posed, Sitter } from './sitter.ts';

const DRAWN_HEAD: Area = { left: -0.1, bottom: LEVEL.chin, width: 0.2, height: LEVEL.crown - LEVEL.chin };
const LINEN = hexToRgb('#b9a68d');
const WALNUT: Cloth = {
  fabric: { ...PLAIN, lustre: 0.3, roughness: 0.4 },
  colour: hexToRgb('#4a2f1f'),
  lining: null,
};

const [stand, finial] = [once(buildStand), once(buildFinial)];

/** Someone, or something, dressed in a gown. */
export interface Model {
  /** Her photo, if her head and hands come from one. */
  portrait: Portrait | null;
  colouring: Colouring;
  skin: Skin;
  /** How strongly collarbones and the like show. */
  anatomy: number;
  face: Mesh | null;
  hair: Mesh | null;
  isHairCovered: boolean;
  gloveColour: Rgb | null;
  pieces: Piece[];
  /** What the frame must hold besides the meshes. */
  extent: Area;
}

const showsLegs = ({ hem, skirt }: Gown): boolean => hem !== 'floor' || skirt.slit !== 'none';

function dressed(
  sitter: Sitter,
  gown: Gown,
  { stance, skin }: Posed,
): Pick<Model, 'skin' | 'pieces' | 'anatomy'> {
  const pieces = wearGarment(sitter.garment(gown), stance);
  const anatomy = clamp(sitter.torso.shape.limbs ** -1.5, 0.45, 1.1);
  if (!showsLegs(gown)) return { skin, pieces, anatomy };
  const [legs, bend] = [sitter.legs(), bentTo(stance)];
  const shoes: Piece = { mesh: bend(legs.shoes), cloth: clothOf('satin', gown), role: 'fitted' };
  const bare = gown.hem === 'floor' ? bend(legs.skin) : shadedByHem(bend(legs.skin), HEM_LEVELS[gown.hem](0));
  return { skin: { ...skin, limbs: [...skin.limbs, bare] }, pieces: [shoes, ...pieces], anatomy };
}

export function herself(sitter: Sitter, portrait: Portrait, gown: Gown): Model {
  return {
    ...dressed(sitter, gown, sitter.photographed()),
    portrait,
    colouring: portrait.colouring,
    face: null,
    hair: null,
    isHairCovered: gown.headscarf === true,
    gloveColour: gown.gloves ? hexToRgb(gown.colour.hex) : null,
    extent: portrait.extent,
  };
}

/** A drawn figure with her widths and colouring. A headscarf in her photo is on it too. */
export function drawnFigure(sitter: Sitter, gown: Gown): Model {
  const body = dressed(sitter, gown, sitter.upright());
  const { scarf } = sitter.studioColouring;
  if (scarf && !gown.headscarf) {
    const cloth: Cloth = { fabric: PLAIN, colour: scarf, lining: null };
    body.pieces.push({ mesh: wrapHeadscarf(sitter.torso, sitter.upright().stance), cloth, role: 'fitted' });
  }
  const isHairCovered = scarf !== null || gown.headscarf === true;
  return {
    ...body,
    portrait: null,
    colouring: sitter.studioColouring,
    face: sitter.head().face,
    hair: isHairCovered ? null : sitter.head().hair,
    isHairCovered,
    gloveColour: null,
    extent: DRAWN_HEAD,
  };
}

/** It shows nothing of her but her size, and has arms and a head only where the gown needs them. */
export function dressForm(sitter: Sitter, gown: Gown): Model {
  const needsArms = gown.sleeves.length !== 'none' || gown.neckline === 'off-shoulder' || gown.gloves;
  const needsHead = gown.veilCm > 0 || gown.headscarf;
  const { stance, skin } = needsArms || needsHead ? sitter.upright() : sitter.armless();
  const wood = [...(showsLegs(gown) ? [stand()] : []), ...(needsArms || needsHead ? [] : [finial()])];
  return {
    portrait: null,
    colouring: { ...sitter.studioColouring, skin: LINEN },
    skin: needsArms || needsHead ? { ...skin, limbs: [...skin.limbs, sitter.head().face] } : skin,
    anatomy: 0,
    face: null,
    hair: null,
    isHairCovered: false,
    gloveColour: null,
    pieces: [
      ...wood.map((mesh): Piece => ({ mesh, cloth: WALNUT, role: 'closed' })),
      ...wearGarment(sitter.garment(gown), stance),
    ],
    extent: DRAWN_HEAD,
  };
}
