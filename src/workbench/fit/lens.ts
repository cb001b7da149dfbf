import type { Guides } from '../../domain/fit.ts';
import type { Box, PhotoPoint } from '../../domain/picture.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { middleOf, torsoOf, widestOf } from './guides.ts';

/** In pixels of the stage. */
export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The part of her photo that the stage must show, in the photo's fractions. */
export type Lens = Box;

const LENS_HEIGHT = { min: 0.04, max: 1.6 };

export function torsoLens(guides: Guides): Lens {
  const [torso, width] = [torsoOf(guides), widestOf(guides) * 1.7];
  const middle = (middleOf(guides) + (guides.shoulders.left + guides.shoulders.right) / 2) / 2;
  return { left: middle - width / 2, top: guides.shoulders.y - torso * 0.75, width, height: torso * 2.15 };
}

export function wholeLens(guides: Guides): Lens {
  const { left, width } = torsoLens(guides);
  const top = guides.shoulders.y - torsoOf(guides) * 0.9;
  return { left, top, width, height: guides.floor + torsoOf(guides) * 0.55 - top };
}

/** Where the whole photo lies on the stage, in pixels. `aspect` is its width over its height. */
export function placePhoto(lens: Lens, stage: Size, aspect: number): Box {
  const height = Math.min(stage.height / lens.height, stage.width / (lens.width * aspect));
  const width = height * aspect;
  return {
    left: stage.width / 2 - (lens.left + lens.width / 2) * width,
    top: stage.height / 2 - (lens.top + lens.height / 2) * height,
    width,
    height,
  };
}

/** Where a drawing lies, given where the photo does and where the photo would lie in the drawing. */
export function placeDrawing(photo: Box, photoBox: Box): Box {
  const [width, height] = [photo.width / photoBox.width, photo.height / photoBox.height];
  return { left: photo.left - photoBox.left * width, top: photo.top - photoBox.top * height, width, height };
}

export function toPhoto(photo: Box, { x, y }: Spot): PhotoPoint {
  return { x: (x - photo.left) / photo.width, y: (y - photo.top) / photo.height };
}

export function toStage(photo: Box, { x, y }: PhotoPoint): Spot {
  return { x: photo.left + x * photo.width, y: photo.top + y * photo.height };
}

export function centreOf({ left, top, width, height }: Box): PhotoPoint {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Its centre stays on the photo, so she can't lose the picture. */
export function centreLens(lens: Lens, { x, y }: PhotoPoint): Lens {
  return { ...lens, left: clamp(x, 0, 1) - lens.width / 2, top: clamp(y, 0, 1) - lens.height / 2 };
}

/** Magnifies by `factor`, keeping `about` where it is on the stage. */
export function zoomLens(lens: Lens, factor: number, about = centreOf(lens)): Lens {
  const scale = clamp(lens.height / factor, LENS_HEIGHT.min, LENS_HEIGHT.max) / lens.height;
  const { x, y } = centreOf(lens);
  return centreLens(
    { ...lens, width: lens.width * scale, height: lens.height * scale },
    { x: about.x + (x - about.x) * scale, y: about.y + (y - about.y) * scale },
  );
}

/** Moves the picture by so many pixels. */
export function panLens(lens: Lens, photo: Box, by: Spot): Lens {
  const { x, y } = centreOf(lens);
  return centreLens(lens, { x: x - by.x / photo.width, y: y - by.y / photo.height });
}
