import {
  BufferAttribute,
  BufferGeometry,
  MirroredRepeatWrapping,
  PlaneGeometry,
  RepeatWrapping,
  type ShaderMaterial,
} from 'three';
import { FACE_AREA, paintFace } from '../body/face-paint.ts';
import { drawLaceTile } from '../fabric/lace-tile.ts';
import type { Piece } from '../garment/piece.ts';
import { brightness, type Rgb, toLinear } from '../math/colour.ts';
import { once } from '../memo.ts';
import type { Mesh } from '../mesh/mesh.ts';
import type { Area } from '../portrait/portrait.ts';
import type { Pixels } from '../raster/pixels.ts';
import { clothProgram, materialOf, PROGRAMS, type Program, type Uniforms } from './materials.ts';
import type { Shot } from './shot.ts';
import type { TextureShelf } from './textures.ts';

export interface Layer {
  geometry: BufferGeometry;
  material: ShaderMaterial;
}

const NOTHING: Pixels = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
/** Skin counts as this much further off than it is, so that it never shows through close-fitting cloth. */
const SKIN_SINK = 0.012;

const laceTile = once(drawLaceTile);
const facePaint = once(paintFace);

const toVector = ({ left, bottom, width, height }: Area): number[] => [left, bottom, width, height];

const optional = (colour: Rgb | null): number[] => (colour ? [...toLinear(colour), 1] : [0, 0, 0, 0]);

function geometryOf({ index, ...attributes }: Mesh): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(index, 1));
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(values, values.length / attributes.lift.length));
  }
  return geometry;
}

function sharedUniforms(
  { size, frame, key, lighting, portrait, isHairCovered }: Shot,
  shelf: TextureShelf,
): Uniforms {
  return {
    key,
    lightColour: lighting.colour,
    grain: lighting.grain,
    size: [size.width, size.height],
    frame: [frame.width / size.width, frame.height / size.height, frame.left, frame.bottom],
    sink: 0,
    isHairCovered,
    photo: shelf.get(portrait?.room.photo ?? NOTHING, MirroredRepeatWrapping),
    repair: shelf.get(portrait?.room.repair ?? NOTHING, MirroredRepeatWrapping),
    haze: shelf.get(portrait?.room.haze ?? NOTHING, MirroredRepeatWrapping),
    skinTone: shelf.get(portrait?.close.skinTone ?? NOTHING),
    roomArea: toVector(portrait?.room.area ?? frame),
    mattes: shelf.get(portrait?.close.mattes ?? NOTHING),
    realSkin: shelf.get(portrait?.close.realSkin ?? NOTHING),
    closeArea: toVector(portrait?.close.area ?? frame),
  };
}

/** The shot's parts in the order they are painted. */
export function layersOf(shot: Shot, shelf: TextureShelf): Layer[] {
  const shared = sharedUniforms(shot, shelf);
  const layers: Layer[] = [];
  const paint = (geometry: BufferGeometry, program: Program, own: Uniforms = {}): void => {
    layers.push({ geometry, material: materialOf(program, { ...shared, ...own }) });
  };

  paint(new PlaneGeometry(2, 2), shot.portrait ? PROGRAMS.room : PROGRAMS.studio);
  const { pixels, halfWidth, ahead, behind } = shot.floor;
  const floor = new PlaneGeometry(halfWidth * 2, ahead + behind)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, (ahead - behind) / 2);
  paint(floor, PROGRAMS.floor, { shadow: shelf.get(pixels) });

  const skin = { colour: toLinear(shot.colouring.skin), sink: SKIN_SINK, toneShare: shot.portrait ? 0.7 : 0 };
  for (const mesh of shot.skin) paint(geometryOf(mesh), PROGRAMS.skin, skin);
  if (shot.head) {
    const { darkest, lightest } = shot.colouring.hair;
    paint(geometryOf(shot.head.face), PROGRAMS.face, {
      ...skin,
      face: shelf.get(facePaint()),
      faceArea: toVector(FACE_AREA),
    });
    if (!shot.isHairCovered)
      paint(geometryOf(shot.head.hair), PROGRAMS.hair, {
        darkest: toLinear(darkest),
        lightest: toLinear(lightest),
        sink: SKIN_SINK,
      });
  }

  // What doesn't hide things goes last, in its order from the inside out, so that each veils what is beneath it.
  const isSheer = ({ role }: Piece): number => Number(role === 'shell' || role === 'overlay');
  for (const piece of shot.pieces.toSorted((a, b) => isSheer(a) - isSheer(b))) {
    const { fabric, colour, lining, takesPrint } = piece.cloth;
    const print = takesPrint ? shot.print : null;
    paint(geometryOf(piece.mesh), clothProgram(piece.role, print ? 'print' : fabric.pattern), {
      colour: toLinear(colour),
      lining: optional(lining),
      finish: [fabric.lustre, fabric.roughness, fabric.bloom],
      tile: shelf.get(print ?? (fabric.pattern ? laceTile() : NOTHING), RepeatWrapping),
    });
  }
  if (shot.portrait) {
    const { left, bottom, width, height } = shot.portrait.close.area;
    paint(
      new PlaneGeometry(width, height).translate(left + width / 2, bottom + height / 2, 0),
      PROGRAMS.herself,
      { glove: optional(shot.gloveColour), skinBrightness: brightness(shot.colouring.skin) },
    );
  }
  return layers;
}
