import type { Vec3 } from './vector.ts';

/** sRGB, each channel from 0 to 1. */
export type Rgb = Vec3;

export function hexToRgb(hex: string): Rgb {
  const channel = (start: number): number => Number.parseInt(hex.slice(start, start + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

export function toLinear(colour: Rgb): Vec3 {
  const decode = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  return [decode(colour[0]), decode(colour[1]), decode(colour[2])];
}

export function fromLinear(light: Vec3): Rgb {
  const encode = (value: number): number =>
    value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
  return [encode(light[0]), encode(light[1]), encode(light[2])];
}

export function brightness(colour: Vec3): number {
  return colour[0] * 0.2126 + colour[1] * 0.7152 + colour[2] * 0.0722;
}
