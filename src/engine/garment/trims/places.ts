import type { Gown, TrimPlace } from '../../../domain/gown/gown.ts';
import { bell, mix, ramp } from '../../math/scalar.ts';
import type { Vec3 } from '../../math/vector.ts';
import { vectorAt } from '../../mesh/mesh.ts';
import type { Piece } from '../piece.ts';
import { HEM_LEVELS } from '../skirt/form.ts';
import { waistlineOf } from '../waistline.ts';

/** How thickly a trim lies at a point of a part, from 0 to about 1. */
type Place = (part: Piece['part'], point: Vec3, gown: Gown) => number;

const aboveHem = ([x, y, z]: Vec3, gown: Gown): number => y - HEM_LEVELS[gown.hem](Math.atan2(x, z));

const PLACES: Record<TrimPlace, Place> = {
  bodice: (part) => Number(part === 'bodice'),
  sleeves: (part, [, y], gown) =>
    gown.sleeves.length === 'none'
      ? Number(part === 'bodice') * ramp(1.28, 1.33, y)
      : Number(part === 'sleeves'),
  waist: (part, [x, y, z], gown) =>
    part === 'sleeves' ? 0 : 2 * bell(y - waistlineOf(gown)(Math.atan2(x, z)), 0.04),
  // Thickest at the waist, and thinning as the skirt spreads.
  skirt: (part, [, y]) => (part === 'skirt' ? mix(0.25, 0.8, ramp(0.4, 1.1, y)) : 0),
  hem: (part, point, gown) => (part === 'skirt' ? ramp(0.26, 0.06, aboveHem(point, gown)) : 0),
  train: (part, point, gown) =>
    part === 'skirt' ? 0.7 * ramp(0.55, 0.15, aboveHem(point, gown)) * ramp(0, -0.15, point[2]) : 0,
  'all-over': (part, [, y]) => (part === 'skirt' ? mix(0.5, 0.95, ramp(0.4, 1.1, y)) : 1),
};

export function weighPlace(
  place: TrimPlace,
  density: number,
  { mesh, part }: Piece,
  gown: Gown,
): Float32Array {
  return mesh.lift.map((_, vertex) => {
    const weight =
      mesh.cut[vertex * 3] < 0.002 ? 0 : PLACES[place](part, vectorAt(mesh.position, vertex), gown);
    return weight < 0.01 ? 0 : weight * mix(0.2, 1, density);
  });
}
