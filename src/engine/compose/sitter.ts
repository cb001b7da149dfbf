import type { Figure } from '../../domain/figure.ts';
import { buildHair } from '../body/hair.ts';
import { buildHead } from '../body/head.ts';
import { buildLegs, type Legs } from '../body/legs.ts';
import { LEVEL, type Shape, shapeOfFigure } from '../body/shape.ts';
import { buildSkin } from '../body/skin.ts';
import { type Stance, uprightStance } from '../body/stance.ts';
import { buildTorso, type Torso } from '../body/torso.ts';
import { hexToRgb } from '../math/colour.ts';
import { clamp } from '../math/scalar.ts';
import { once } from '../memo.ts';
import { type Mesh, mapVectors } from '../mesh/mesh.ts';
import type { Colouring, Portrait } from '../portrait/portrait.ts';

export interface Posed {
  stance: Stance;
  skin: Mesh;
}

/** The body that gowns are drawn on. Each part is made when first needed, then serves every gown. */
export interface Sitter {
  torso: Torso;
  portrait: Portrait | null;
  studioColouring: Colouring;
  front(): Posed;
  back(): Posed;
  head(): DrawnHead;
  legs(): Legs;
}

export interface DrawnHead {
  face: Mesh;
  hair: Mesh;
}

const standardHead = once(() => ({ face: buildHead(), hair: buildHair() }));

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
  const upright = once(() => pose(uprightStance(shape, headScale)));
  return {
    torso,
    portrait,
    studioColouring,
    front: portrait ? once(() => pose(portrait.stance)) : upright,
    back: upright,
    head: once(() => headScaledBy(headScale)),
    legs: once(() => buildLegs(shape)),
  };
}

export function sitterFromPortrait(portrait: Portrait): Sitter {
  return sitterOf(portrait.shape, portrait.trueColouring, portrait);
}

export function sitterFromFigure(figure: Figure): Sitter {
  const hair = { darkest: hexToRgb('#1c130f'), lightest: hexToRgb('#4d3527') };
  return sitterOf(shapeOfFigure(figure), { skin: hexToRgb(figure.skinHex), hair }, null);
}
