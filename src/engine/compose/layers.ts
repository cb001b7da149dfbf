import {
  type BufferGeometry,
  DoubleSide,
  MirroredRepeatWrapping,
  PlaneGeometry,
  RepeatWrapping,
} from 'three';
import { CHEST_AREA, paintChest } from '../body/chest-paint.ts';
import { FACE_AREA, paintFace } from '../body/face-paint.ts';
import { drawLaceTile } from '../fabric/lace-tile.ts';
import type { Piece } from '../garment/piece.ts';
import { brightness, type Rgb, toLinear } from '../math/colour.ts';
import { ramp } from '../math/scalar.ts';
import { once, onceFor, Recent } from '../memo.ts';
import { facing } from '../mesh/facing.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Area } from '../portrait/portrait.ts';
import type { Viewpoint } from './camera.ts';
import {
  clothProgram,
  PROGRAMS,
  type Program,
  pictureProgram,
  skinProgram,
  type Uniforms,
} from './materials.ts';
import type { Shot } from './shot.ts';
import type { Uploads } from './uploads.ts';

export interface Layer {
  geometry: BufferGeometry;
  program: Program;
  uniforms: Uniforms;
}

/** Skin counts as this much further off than it is, so that it never shows through close-fitting cloth. */
const SKIN_SINK = 0.012;
/** From behind, a veil or cape is over her arms, however far those are lifted. */
const MANTLE_LIFT = 1.3;

const laceTile = once(drawLaceTile);
const facePaint = once(paintFace);
const chestPaint = once(paintChest);

const toVector = ({ left, bottom, width, height }: Area): number[] => [left, bottom, width, height];

const optional = (colour: Rgb | null): number[] => (colour ? [...toLinear(colour), 1] : [0, 0, 0, 0]);

/** A mesh's front and back are each kept. */
const sidesOf = onceFor((_: Mesh) => new Recent<Mesh>(2));

function seenFrom(mesh: Mesh, { eye: [, height, distance], turn, isTurning }: Viewpoint): Mesh {
  // A turntable would send the mesh again for every frame.
  if (isTurning) return mesh;
  const eye = [-distance * Math.sin(turn), height, distance * Math.cos(turn)] as const;
  return sidesOf(mesh).get(eye.join(), () => facing(mesh, eye));
}

function sharedUniforms(shot: Shot, uploads: Uploads): Uniforms {
  const { close } = shot.model.portrait ?? {};
  return {
    key: shot.key,
    lightColour: shot.lighting.colour,
    balance: shot.balance,
    sink: 0,
    isTurning: shot.viewpoint.isTurning === true,
    mattes: uploads.texture(close?.mattes),
    realSkin: uploads.texture(close?.realSkin),
    skinTone: uploads.texture(close?.skinTone),
    closeArea: toVector(close?.area ?? shot.frame),
  };
}

/** Her shadow, body and gown, in the order they are painted. */
export function figureLayers(shot: Shot, uploads: Uploads): Layer[] {
  const { model } = shot;
  const shared = sharedUniforms(shot, uploads);
  const layers: Layer[] = [];
  const paint = (geometry: BufferGeometry, program: Program, own: Uniforms): void => {
    layers.push({ geometry, program, uniforms: { ...shared, ...own } });
  };

  const paintMesh = (mesh: Mesh, program: Program, own: Uniforms): void =>
    paint(uploads.mesh(program.side === DoubleSide ? mesh : seenFrom(mesh, shot.viewpoint)), program, own);

  const { pixels, halfWidth, ahead, behind } = shot.floor;
  const floor = new PlaneGeometry(halfWidth * 2, ahead + behind)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, (ahead - behind) / 2);
  paint(uploads.passing(floor), PROGRAMS.floor, { shadow: uploads.texture(pixels) });

  const skin = {
    colour: toLinear(model.colouring.skin),
    sink: SKIN_SINK,

    chest: uploads.texture(chestPaint()),
    chestArea: toVector(CHEST_AREA),
    anatomy: model.anatomy,
  };
  const isHers = model.portrait !== null;
  paintMesh(model.skin.trunk, skinProgram('trunk', isHers), skin);
  for (const mesh of model.skin.limbs) paintMesh(mesh, skinProgram('limb', isHers), skin);
  if (model.face) {
    const face = { face: uploads.texture(facePaint()), faceArea: toVector(FACE_AREA) };
    paintMesh(model.face, skinProgram('face', false), { ...skin, ...face });
  }
  if (model.hair) {
    const { darkest, lightest } = model.colouring.hair;
    const hair = { darkest: toLinear(darkest), lightest: toLinear(lightest), sink: SKIN_SINK };
    paintMesh(model.hair, PROGRAMS.hair, hair);
  }

  // What doesn't hide things goes last, in its order from the inside out, so that each veils what is beneath it.
  const isSheer = ({ role }: Piece): number => Number(role === 'shell' || role === 'overlay');
  for (const piece of model.pieces.toSorted((a, b) => isSheer(a) - isSheer(b))) {
    const { fabric, colour, lining, takesPrint } = piece.cloth;
    const print = takesPrint ? shot.print : null;
    paintMesh(piece.mesh, clothProgram(piece.role, print ? 'print' : fabric.pattern), {
      colour: toLinear(colour),
      lining: optional(lining),
      finish: [fabric.lustre, fabric.roughness, fabric.bloom],
      tile: uploads.texture(print ?? (fabric.pattern ? laceTile() : null), RepeatWrapping),
      sink: piece.isMantle ? -MANTLE_LIFT * ramp(-0.3, -0.8, Math.cos(shot.viewpoint.turn)) : 0,
    });
  }
  return layers;
}

/** The setting, then the painted figure, then her own face, hair and hands. */
export function pictureLayer(shot: Shot, uploads: Uploads): Layer {
  const { model, setting, frame } = shot;
  const { room, close } = model.portrait ?? {};
  const inRoom = setting.kind === 'room' ? room : undefined;
  const box = inRoom?.repair.box ?? { left: 0, top: 0, width: 1, height: 1 };
  return {
    geometry: uploads.passing(new PlaneGeometry(2, 2)),
    program: pictureProgram(setting.kind, model.portrait !== null),
    uniforms: {
      ...sharedUniforms(shot, uploads),
      grain: shot.lighting.grain,
      sharpness: shot.sharpness,
      wholeFrame: toVector(frame),
      scenery: uploads.texture(setting.kind === 'picture' ? setting.pixels : null),
      sceneryArea: toVector(setting.kind === 'picture' ? setting.areaFor(frame) : frame),
      photo: uploads.texture(shot.sharperPhoto ?? room?.photo, MirroredRepeatWrapping),
      repair: uploads.texture(inRoom?.repair.pixels),
      repairBox: [box.left, box.top, box.width, box.height],
      haze: uploads.texture(inRoom?.haze, MirroredRepeatWrapping),
      roomArea: toVector(room?.area ?? frame),
      hair: uploads.texture(close?.hair),
      isHairCovered: model.isHairCovered,
      glove: optional(model.gloveColour),
      skinBrightness: brightness(model.colouring.skin),
    },
  };
}
