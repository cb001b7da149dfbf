import { hexToRgb, toLinear } from '../../src/engine/math/colour.ts';
import { scale, type Vec3 } from '../../src/engine/math/vector.ts';

/** Colours and light are linear RGB. */
export interface Surface {
  colour: Vec3;
  /** Light of its own, which lights nothing else. */
  glow?: Vec3;
  /** For floors: how much it mirrors, from 0 to 1. */
  polish?: number;
  /** For floors: which way a ripple faces. */
  tilt?: Vec3;
  /** How much light comes through from behind, as through a leaf. */
  sheer?: number;
}

export type Paint = Surface | ((point: Vec3) => Surface);

export interface Shape {
  min: Vec3;
  max: Vec3;
  paint: Paint;
  /** How far along a ray it is met, or Infinity. */
  distance(from: Vec3, along: Vec3): number;
  normal(point: Vec3): Vec3;
}

export interface Lamp {
  at: Vec3;
  /** What it gives a metre away. */
  light: Vec3;
}

/** In metres. She stands at the origin, and what is behind her has a negative z. */
export interface World {
  shapes: Shape[];
  /** Bulbs and flames: seen, and mirrored in the floor, but casting neither light nor shadow. */
  sparks: Shape[];
  floor(x: number, z: number): Surface;
  sky(along: Vec3): Vec3;
  /** The soft light on whatever is not hemmed in. */
  ambient: Vec3;
  sun?: { towards: Vec3; light: Vec3; softness: number };
  lamps: Lamp[];
  /** `reach` is the distance that hides two thirds of a thing. */
  haze: { light: Vec3; reach: number };
}

export const BLACK: Vec3 = [0, 0, 0];

const decoded = new Map<string, Vec3>();

/** Remembered, as paints ask for the same few at every pixel. */
export function tone(hex: string, strength = 1): Vec3 {
  const light = decoded.get(hex) ?? toLinear(hexToRgb(hex));
  decoded.set(hex, light);
  return scale(light, strength);
}

export const matt = (hex: string, strength = 1): Surface => ({ colour: tone(hex, strength) });
export const glowing = (glow: Vec3): Surface => ({ colour: BLACK, glow });
export const filtered = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
