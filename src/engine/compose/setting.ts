import type { Scene } from '../../domain/backdrop.ts';
import { Recent } from '../memo.ts';
import { lightingIn, roomLight } from '../portrait/light.ts';
import type { Area, Lighting, Portrait } from '../portrait/portrait.ts';
import { createPen, type Pixels, readPixels } from '../raster/pixels.ts';
import { splitChannels } from '../raster/plane.ts';
import { SCENE_PICTURES } from '../scenes/pictures.ts';
import { SCENE_AREA } from '../scenes/stage.ts';
import type { Backdrop, Photo } from '../types.ts';

/** What is behind her, and the light it gives. */
export type Setting = { lighting: Lighting } & (
  | { kind: 'studio' | 'room' }
  | { kind: 'picture'; pixels: Pixels; areaFor(frame: Area): Area }
);

export const STUDIO: Setting = { kind: 'studio', lighting: { side: -1, colour: [1, 1, 1], grain: 0 } };
/** A venue is a little out of focus behind her, as it would be in a portrait. */
const VENUE_SIDE = 1100;

const pictures = new Recent<Promise<Setting>>(1);

async function decode(blob: Blob, longestSide: number): Promise<Pixels> {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(
    1,
    longestSide / Math.min(Math.max(bitmap.width, bitmap.height), bitmap.height * 1.1),
  );
  const pen = createPen(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
  bitmap.close();
  return readPixels(pen);
}

/** Grown about her feet until it covers the frame, which a long train may make very large. */
function sceneAreaFor({ left, bottom, width, height }: Area): Area {
  const times = Math.max(
    1,
    left / SCENE_AREA.left,
    bottom / SCENE_AREA.bottom,
    (left + width) / (SCENE_AREA.left + SCENE_AREA.width),
    (bottom + height) / (SCENE_AREA.bottom + SCENE_AREA.height),
  );
  return {
    left: SCENE_AREA.left * times,
    bottom: SCENE_AREA.bottom * times,
    width: SCENE_AREA.width * times,
    height: SCENE_AREA.height * times,
  };
}

async function openScene(scene: Scene): Promise<Setting> {
  const { url, lighting } = SCENE_PICTURES[scene];
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return {
    kind: 'picture',
    lighting,
    pixels: await decode(await response.blob(), Infinity),
    areaFor: sceneAreaFor,
  };
}

async function openVenue({ blob }: Photo): Promise<Setting> {
  const pixels = await decode(blob, VENUE_SIDE);
  const room = splitChannels(pixels);
  return {
    kind: 'picture',
    pixels,
    lighting: lightingIn(room, roomLight(room)),
    // Its foot is at the frame's, since that is where a photo of a place has its floor.
    areaFor(frame): Area {
      const height = Math.max(frame.height, (frame.width * pixels.height) / pixels.width);
      const width = (height * pixels.width) / pixels.height;
      return { left: frame.left + (frame.width - width) / 2, bottom: frame.bottom, width, height };
    },
  };
}

/** `portrait` is the photo being drawn on, if there is one: a drawn figure has no room. */
export async function openSetting(
  backdrop: Backdrop | undefined,
  portrait: Portrait | null,
): Promise<Setting> {
  if (backdrop?.kind === 'venue')
    return pictures.getAsync(backdrop.photo.key, () => openVenue(backdrop.photo));
  if (backdrop?.kind === 'scene')
    return backdrop.scene === 'studio'
      ? STUDIO
      : pictures.getAsync(backdrop.scene, () => openScene(backdrop.scene));
  return portrait && (backdrop || portrait.canRepairRoom)
    ? { kind: 'room', lighting: portrait.lighting }
    : STUDIO;
}
