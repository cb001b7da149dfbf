import type { View } from '../../domain/picture.ts';
import { LEVEL } from '../body/shape.ts';
import { bendOf } from '../body/stance.ts';
import { type Cloth, clothOf } from '../fabric/fabrics.ts';
import { type Garment, wearGarment } from '../garment/garment.ts';
import type { Piece } from '../garment/piece.ts';
import { add, normalise, type Vec3 } from '../math/vector.ts';
import { type Mesh, mapVectors } from '../mesh/mesh.ts';
import type { Area, Colouring, Lighting, Portrait } from '../portrait/portrait.ts';
import { backViewpoint, FIGURE_VIEWPOINT, frameRound, PHOTO_VIEWPOINT, type Viewpoint } from './camera.ts';
import { type FloorShadow, shadeFloor } from './floor-shadow.ts';
import { drawnHead, type Sitter } from './sitter.ts';

const DRAWN_HEAD: Area = { left: -0.1, bottom: LEVEL.chin, width: 0.2, height: LEVEL.crown - LEVEL.chin };
const STUDIO_LIGHTING: Lighting = { side: -1, colour: [1, 1, 1], grain: 0 };

/** Everything in one picture, as plain data: what is left for the graphics card is only to draw it. */
export interface Shot {
  viewpoint: Viewpoint;
  frame: Area;
  key: Vec3;
  lighting: Lighting;
  colouring: Colouring;
  /** Her photo, or null in the studio. */
  portrait: Portrait | null;
  skin: Mesh[];
  head: { face: Mesh; hair: Mesh } | null;
  pieces: Piece[];
  floor: FloorShadow;
}

export function composeShot(sitter: Sitter, garment: Garment, view: View): Shot {
  const { gown } = garment;
  const portrait = view === 'front' ? sitter.portrait : null;
  const { stance, skin } = sitter[view]();
  const train = gown.trainCm * sitter.torso.shape.unitsPerCm;
  const frontViewpoint = portrait ? PHOTO_VIEWPOINT : FIGURE_VIEWPOINT;
  const viewpoint = view === 'front' ? frontViewpoint : backViewpoint(train);
  const lighting = portrait?.lighting ?? STUDIO_LIGHTING;
  const key = normalise([lighting.side * 0.66, 0.52, 0.6]);

  const skins = [skin];
  const pieces = wearGarment(garment, stance);
  if (gown.hem !== 'floor') {
    const bent = (mesh: Mesh): Mesh => ({
      ...mesh,
      position: mapVectors(mesh.position, bendOf(stance).apply),
    });
    const legs = sitter.legs();
    const shoeCloth: Cloth = clothOf('satin', gown.colour);
    skins.push(bent(legs.skin));
    pieces.unshift({ mesh: bent(legs.shoes), cloth: shoeCloth, role: 'fitted' });
  }

  const meshes = [...skins, ...pieces.map(({ mesh }) => mesh)];
  const [sine, cosine] = [Math.sin(viewpoint.turn), Math.cos(viewpoint.turn)];
  const keyAsSheSeesIt = add([key[0] * cosine, key[1], key[0] * sine], [-sine, 0, cosine], key[2]);
  return {
    viewpoint,
    frame: frameRound(meshes, viewpoint, portrait?.extent ?? DRAWN_HEAD, portrait?.room.area),
    key,
    lighting,
    colouring: portrait?.colouring ?? sitter.studioColouring,
    portrait,
    skin: skins,
    head: portrait ? null : drawnHead(),
    pieces,
    floor: shadeFloor(meshes, train, keyAsSheSeesIt),
  };
}
