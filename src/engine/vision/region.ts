import { distance2, type Vec2 } from '../math/vector.ts';
import { createPen, type Pixels, readPixels } from '../raster/pixels.ts';
import { type Plane, sample } from '../raster/plane.ts';

/** A square of the photo, in its pixels, turned clockwise by `angle`. */
export interface Region {
  centre: Vec2;
  side: number;
  angle: number;
}

/** A region whose top faces from `centre` towards `top`, and whose side is `times` their distance. */
export function regionFacing(centre: Vec2, top: Vec2, times: number): Region {
  return {
    centre,
    side: times * distance2(centre, top),
    angle: Math.atan2(top[0] - centre[0], centre[1] - top[1]),
  };
}

export function cropRegion(photo: ImageBitmap, { centre, side, angle }: Region, pixels: number): Pixels {
  const pen = createPen(pixels, pixels);
  pen.fillRect(0, 0, pixels, pixels);
  pen.translate(pixels / 2, pixels / 2);
  pen.scale(pixels / side, pixels / side);
  pen.rotate(-angle);
  pen.drawImage(photo, -centre[0], -centre[1]);
  return readPixels(pen);
}

/** From shares of the region's side, measured from its top left, to the photo's pixels. */
export function toPhoto({ centre, side, angle }: Region, u: number, v: number): Vec2 {
  const [x, y] = [(u - 0.5) * side, (v - 0.5) * side];
  return [
    centre[0] + x * Math.cos(angle) - y * Math.sin(angle),
    centre[1] + x * Math.sin(angle) + y * Math.cos(angle),
  ];
}

/** A model's mask, read by the photo's pixels. Outside the model's view it gives NaN. */
export type Mask = (x: number, y: number) => number;

export function maskOver({ centre, side, angle }: Region, plane: Plane): Mask {
  const scale = plane.width / side;
  const [cosine, sine] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const half = plane.width / 2;
  return (x, y) => {
    const u = (x - centre[0]) * cosine + (y - centre[1]) * sine;
    const v = (y - centre[1]) * cosine - (x - centre[0]) * sine;
    return Math.abs(u) > half || Math.abs(v) > half
      ? Number.NaN
      : sample(plane, u + half - 0.5, v + half - 0.5);
  };
}
