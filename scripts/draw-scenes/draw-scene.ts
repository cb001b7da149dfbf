import type { Scene } from '../../src/domain/backdrop.ts';
import type { Vec3 } from '../../src/engine/math/vector.ts';
import type { Size } from '../../src/engine/raster/plane.ts';
import { photograph } from './camera/photograph.ts';
import { print } from './camera/print.ts';
import { ballroom } from './sets/ballroom.ts';
import { beach } from './sets/beach.ts';
import { chapel } from './sets/chapel.ts';
import { cityNight } from './sets/city-night.ts';
import { garden } from './sets/garden.ts';
import { studio } from './sets/studio.ts';

const SETS: Record<Scene, (size: Size) => Vec3[]> = {
  studio: (size) => studio({ lit: '#a0968c', shaded: '#6c635c', floor: '#b0a69c', mottling: 0.04 }, size),
  'studio-blush': (size) =>
    studio({ lit: '#d2aaa3', shaded: '#9a716f', floor: '#d4b2aa', mottling: 0.2 }, size),
  'studio-sage': (size) =>
    studio({ lit: '#9ca892', shaded: '#5e6c5b', floor: '#a5ae9a', mottling: 0.26 }, size),
  'studio-charcoal': (size) =>
    studio({ lit: '#696a70', shaded: '#2b2c31', floor: '#626267', mottling: 0.36 }, size),
  ballroom: (size) => photograph(ballroom(), size),
  chapel: (size) => photograph(chapel(), size),
  garden: (size) => photograph(garden(), size),
  beach: (size) => photograph(beach(), size),
  'city-night': (size) => photograph(cityNight(), size),
};

/** Gives sRGB bytes, three to a pixel. */
export function drawScene(scene: Scene, size: Size): Uint8ClampedArray {
  return print(SETS[scene](size), size);
}
