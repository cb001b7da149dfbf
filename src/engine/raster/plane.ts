import { clamp, ramp } from '../math/scalar.ts';
import type { Pixels } from './pixels.ts';

export interface Size {
  width: number;
  height: number;
}

/** One channel of a picture, rows from the top. */
export interface Plane extends Size {
  values: Float32Array;
}

export type Planes3 = readonly [Plane, Plane, Plane];

export function planeOf(
  { width, height }: Size,
  valueAt?: (index: number, x: number, y: number) => number,
): Plane {
  const values = new Float32Array(width * height);
  if (valueAt) {
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) values[index] = valueAt(index, x, y);
    }
  }
  return { width, height, values };
}

export function eachChannel(make: (channel: 0 | 1 | 2) => Plane): Planes3 {
  return [make(0), make(1), make(2)];
}

export function splitChannels(pixels: Pixels): Planes3 {
  return eachChannel((channel) => planeOf(pixels, (index) => pixels.data[index * 4 + channel] / 255));
}

/** Up to four planes as the channels of one picture. */
export function packChannels(...planes: readonly Plane[]): Pixels {
  const { width, height } = planes[0];
  const data = new Uint8ClampedArray(width * height * 4);
  planes.forEach(({ values }, channel) => {
    for (let index = 0; index < values.length; index++) data[index * 4 + channel] = values[index] * 255;
  });
  return { width, height, data };
}

/** Interpolates between pixels; beyond the plane it gives the nearest edge. */
export function sample({ width, height, values }: Plane, x: number, y: number): number {
  const across = clamp(x, 0, width - 1);
  const down = clamp(y, 0, height - 1);
  const column = across | 0;
  const row = down | 0;
  const index = row * width + column;
  const right = column < width - 1 ? 1 : 0;
  const under = row < height - 1 ? width : 0;
  const upper = values[index] + (values[index + right] - values[index]) * (across - column);
  const lower =
    values[index + under] + (values[index + under + right] - values[index + under]) * (across - column);
  return upper + (lower - upper) * (down - row);
}

// These two are written out because a study runs them dozens of times, and a callback for each pixel is slow.

export function sharpened(plane: Plane, from: number, to: number): Plane {
  const result = planeOf(plane);
  const { values } = result;
  for (let index = 0; index < values.length; index++) values[index] = ramp(from, to, plane.values[index]);
  return result;
}

export function product(a: Plane, b: Plane): Plane {
  const result = planeOf(a);
  const { values } = result;
  for (let index = 0; index < values.length; index++) values[index] = a.values[index] * b.values[index];
  return result;
}
