import type { Figure } from '../../domain/figure.ts';
import type { Build } from '../../domain/fit.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { buildHair } from '../body/hair.ts';
import { buildHead } from '../body/head.ts';
import { buildLegs, type Legs } from '../body/legs.ts';
import { LEVEL, type Shape, shapeOfFigure } from '../body/shape.ts';
import { buildSkin, type Skin } from '../body/skin.ts';
import { type Stance, uprightStance } from '../body/stance.ts';
import { buildTorso, type Torso } from '../body/torso.ts';
import { type Garment, makeGarment } from '../garment/garment.ts';
import { Remnants } from '../garment/remnants.ts';
import { hexToRgb } from '../math/colour.ts';
import { clamp } from '../math/scalar.ts';
import { once, Recent } from '../memo.ts';
import { type Mesh, mapVectors } from '../mesh/mesh.ts';
import type { Colouring, Portrait } from '../portrait/portrait.ts';

export interface Posed {
  stance: Stance;
  skin: Skin;
}

export interface DrawnHead {
  face: Mesh;
  hair: Mesh;
}

/** The body that gowns are drawn on. Each part is made when first needed, then serves every gown. */
export interface Sitter {
  torso: Torso;
  portrait: Portrait | null;
  studioColouring: Colouring;
  /** As she stands in her photo. */
  photographed(): Posed;
  upright(): Posed;
  /** A dress form of her size. */
  armless(): Posed;
  head(): DrawnHead;
  legs(): Legs;
  garment(gown: Gown): Garment;
}

export const standardHead = once((): DrawnHead => ({ face: buildHead(), hair: buildHair() }));

function headScaledBy(times: number): DrawnHead {
  const scaled = (mesh: Mesh): Mesh => ({
    ...mesh,
    position: mapVectors(mesh.position, ([x, y, z]) => [
      x * times,
      LEVEL.chin + (y - LEVEL.chin) * times,
      z * times,
    ]),
  });
  return { face: scaled(standardHead().face), hair: scaled(standardHead().hair) };
}

function sitterOf(shape: Shape, studioColouring: Colouring, portrait: Portrait | null): Sitter {
  const torso = buildTorso(shape);
  const pose = (stance: Stance): Posed => ({ stance, skin: buildSkin(torso, stance) });
  // A photo taken from above enlarges a head, so hers is followed only so far.
  const headScale = clamp(
    portrait?.stance.head.scale ?? (shape.unitsPerCm * 100 * Math.sqrt(shape.limbs)) ** 0.45,
    1,
    1.12,
  );
  const stance = uprightStance(shape, headScale);
  const upright = once(() => pose(stance));
  const [garments, remnants] = [new Recent<Garment>(1), new Remnants()];
  return {
    torso,
    portrait,
    studioColouring,
    photographed: portrait ? once(() => pose(portrait.stance)) : upright,
    upright,
    armless: once(() => pose({ ...stance, arms: [], neckTop: [0, 1.512, -0.008] })),
    head: once(() => headScaledBy(headScale)),
    legs: once(() => buildLegs(shape)),
    garment: (gown) => garments.get(JSON.stringify(gown), () => makeGarment(gown, torso, remnants)),
  };
}

export function sitterFromPortrait(portrait: Portrait): Sitter {
  return sitterOf(portrait.shape, portrait.trueColouring, portrait);
}

export function sitterFromFigure(figure: Figure, tape?: Build): Sitter {
  const hair = { darkest: hexToRgb('#1c130f'), lightest: hexToRgb('#4d3527') };
  return sitterOf(shapeOfFigure(figure, tape), { skin: hexToRgb(figure.skinHex), hair, scarf: null }, null);
}
