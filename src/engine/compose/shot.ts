import type { View } from '../../domain/picture.ts';
import { LEVEL } from '../body/shape.ts';
import { bendMesh, bendOf } from '../body/stance.ts';
import { clothOf } from '../fabric/fabrics.ts';
import { type Garment, wearGarment } from '../garment/garment.ts';
import type { Piece, Role } from '../garment/piece.ts';
import { hexToRgb, type Rgb } from '../math/colour.ts';
import { add, normalise, type Vec3 } from '../math/vector.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Area, Colouring, Lighting, Portrait } from '../portrait/portrait.ts';
import type { Pixels } from '../raster/pixels.ts';
import type { Size } from '../raster/plane.ts';
import { backViewpoint, FIGURE_VIEWPOINT, frameRound, PHOTO_VIEWPOINT, type Viewpoint } from './camera.ts';
import { type FloorShadow, shadeFloor } from './floor-shadow.ts';
import type { DrawnHead, Sitter } from './sitter.ts';

const DRAWN_HEAD: Area = { left: -0.1, bottom: LEVEL.chin, width: 0.2, height: LEVEL.crown - LEVEL.chin };
const SHADING_ROLES: readonly Role[] = ['closed', 'open', 'fitted'];
const STUDIO_LIGHTING: Lighting = { side: -1, colour: [1, 1, 1], grain: 0 };

export interface ShotRequest {
  view: View;
  size: Size;
  /** The swatch of the gown's pattern. */
  print: Pixels | null;
}

/** Everything in one picture, as plain data: what is left for the graphics card is only to draw it. */
export interface Shot extends Omit<ShotRequest, 'view'> {
  viewpoint: Viewpoint;
  frame: Area;
  key: Vec3;
  lighting: Lighting;
  colouring: Colouring;
  /** Her photo, or null in the studio. */
  portrait: Portrait | null;
  skin: Mesh[];
  head: DrawnHead | null;
  isHairCovered: boolean;
  gloveColour: Rgb | null;
  pieces: Piece[];
  floor: FloorShadow;
}

function overHerArms(piece: Piece): Piece {
  return { ...piece, mesh: { ...piece.mesh, lift: piece.mesh.lift.map(() => 1.3) } };
}

export function composeShot(sitter: Sitter, garment: Garment, { view, ...request }: ShotRequest): Shot {
  const { gown } = garment;
  const portrait = view === 'front' ? sitter.portrait : null;
  const { stance, skin } = sitter[view]();
  // A veil reaches the floor after about two metres.
  const train = Math.max(gown.trainCm, gown.veilCm - 200) * sitter.torso.shape.unitsPerCm;
  const frontViewpoint = portrait ? PHOTO_VIEWPOINT : FIGURE_VIEWPOINT;
  const viewpoint = view === 'front' ? frontViewpoint : backViewpoint(train);
  const lighting = portrait?.lighting ?? STUDIO_LIGHTING;
  const key = normalise([lighting.side * 0.66, 0.52, 0.6]);

  const skins = [skin];
  const pieces = wearGarment(garment, stance).map((piece) =>
    view === 'back' && piece.isMantle ? overHerArms(piece) : piece,
  );
  if (gown.hem !== 'floor' || gown.skirt.slit !== 'none') {
    const [legs, bend] = [sitter.legs(), bendOf(stance)];
    skins.push(bendMesh(legs.skin, bend));
    pieces.unshift({ mesh: bendMesh(legs.shoes, bend), cloth: clothOf('satin', gown), role: 'fitted' });
  }

  const meshes = [...skins, ...pieces.map(({ mesh }) => mesh)];
  const [sine, cosine] = [Math.sin(viewpoint.turn), Math.cos(viewpoint.turn)];
  const keyAsSheSeesIt = add([key[0] * cosine, key[1], key[0] * sine], [-sine, 0, cosine], key[2]);
  return {
    ...request,
    viewpoint,
    frame: frameRound(meshes, viewpoint, portrait?.extent ?? DRAWN_HEAD, portrait?.room.area),
    key,
    lighting,
    colouring: portrait?.colouring ?? sitter.studioColouring,
    portrait,
    skin: skins,
    head: portrait ? null : sitter.head(),
    isHairCovered: gown.headscarf === true,
    gloveColour: gown.gloves ? hexToRgb(gown.colour.hex) : null,
    pieces,
    floor: shadeFloor(
      [...skins, ...pieces.filter(({ role }) => SHADING_ROLES.includes(role)).map(({ mesh }) => mesh)],
      train,
      keyAsSheSeesIt,
    ),
  };
}
