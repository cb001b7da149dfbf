import type { Box, View } from '../../domain/picture.ts';
import type { Role } from '../garment/piece.ts';
import { brightness, type Rgb, toLinear } from '../math/colour.ts';
import { clamp, mix } from '../math/scalar.ts';
import { add, normalise, scale, type Vec3 } from '../math/vector.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Area, Lighting, Portrait } from '../portrait/portrait.ts';
import type { Pixels } from '../raster/pixels.ts';
import type { Size } from '../raster/plane.ts';
import type { Picture } from '../types.ts';
import { frameRound, PICTURE_SIZES, type Viewpoint } from './camera.ts';
import { type FloorShadow, shadeFloor } from './floor-shadow.ts';
import type { Model } from './model.ts';
import type { Setting } from './setting.ts';

const SHADING_ROLES: readonly Role[] = ['closed', 'open', 'fitted'];
/** The gown is drawn as soft as her photo is, down to this share of the picture's detail. */
const LEAST_SHARPNESS = 0.75;

export interface ShotRequest {
  model: Model;
  setting: Setting;
  viewpoint: Viewpoint;
  /** How far the gown trails behind her. */
  train: number;
  size: Size;
  /** The swatch of the gown's pattern. */
  print: Pixels | null;
  /** Her room in more detail than the portrait holds. */
  sharperPhoto: Pixels | null;
}

/** Everything in one picture, as plain data: what is left for the graphics card is only to draw it. */
export interface Shot extends ShotRequest {
  frame: Area;
  key: Vec3;
  lighting: Lighting;
  /** Multiplies all of her, in linear RGB. It never changes her brightness. */
  balance: Rgb;
  /** The share of the picture's width and height at which the body and gown are drawn. */
  sharpness: number;
  floor: FloorShadow;
}

const meshesOf = ({ skin, pieces }: Model): Mesh[] => [
  skin.trunk,
  ...skin.limbs,
  ...pieces.map(({ mesh }) => mesh),
];

/** Away from her room, she leaves its colour cast behind. */
function balanceOf({ colouring, trueColouring }: Portrait): Rgb {
  const [seen, real] = [toLinear(colouring.skin), toLinear(trueColouring.skin)];
  const [red, green, blue] = seen.map((value, channel) => clamp(real[channel] / (value || 1), 0.94, 1.14));
  const brightening = brightness([seen[0] * red, seen[1] * green, seen[2] * blue]) / (brightness(seen) || 1);
  return scale([red, green, blue], 1 / (brightening || 1));
}

/** Her face can't be lit afresh, so the gown keeps to its side of the light, and partly to its strength. */
function lightingOf({ kind, lighting }: Setting, portrait: Portrait | null): Lighting {
  if (!portrait || kind === 'room') return lighting;
  const strength = mix(1, Math.min(brightness(portrait.lighting.colour), 1), 0.3);
  return { ...portrait.lighting, colour: scale(lighting.colour, strength) };
}

export function composeShot(request: ShotRequest): Shot {
  const { model, setting, viewpoint, train, size } = request;
  const { portrait } = model;
  const room = setting.kind === 'room' ? portrait?.room.area : undefined;
  const frame = frameRound(meshesOf(model), viewpoint, model.extent, room);
  const lighting = lightingOf(setting, portrait);
  const key = normalise([lighting.side * 0.66, 0.52, 0.6]);
  const [sine, cosine] = [Math.sin(viewpoint.turn), Math.cos(viewpoint.turn)];
  const keyAsSheSeesIt = add([key[0] * cosine, key[1], key[0] * sine], [-sine, 0, cosine], key[2]);
  const solid = model.pieces.filter(({ role }) => SHADING_ROLES.includes(role));
  const isExport = size.height > PICTURE_SIZES.full.height;
  return {
    ...request,
    frame,
    key,
    lighting,
    balance: portrait && !room ? balanceOf(portrait) : [1, 1, 1],
    sharpness:
      portrait && !isExport ? clamp((portrait.density * frame.height) / size.height, LEAST_SHARPNESS) : 1,
    floor: shadeFloor(meshesOf({ ...model, pieces: solid }), train, keyAsSheSeesIt),
  };
}

function boxIn(frame: Area, { left, bottom, width, height }: Area): Box {
  return {
    left: (left - frame.left) / frame.width,
    top: (frame.bottom + frame.height - bottom - height) / frame.height,
    width: width / frame.width,
    height: height / frame.height,
  };
}

/** Where her photo and her face lie in a picture that is drawn on one. */
export function boxesOf(
  { model: { portrait }, frame }: Shot,
  view: View,
): Pick<Picture, 'photoBox' | 'faceBox'> {
  if (!portrait) return {};
  return {
    photoBox: boxIn(frame, portrait.photoArea),
    ...(view === 'front' && { faceBox: boxIn(frame, portrait.face) }),
  };
}
