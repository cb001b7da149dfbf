import type { Build } from '../../domain/fit.ts';
import type { Outline } from '../../domain/measurements/outline.ts';
import { halfWidthOf, limbsFor, unitsPerCmAt } from '../body/shape.ts';
import type { Portrait } from './portrait.ts';

type Body = Pick<Portrait, 'shape' | 'hasLooseClothes'>;

export function outlineOf({ shape, hasLooseClothes }: Body): Outline {
  // Every body is scaled to one height in the scene.
  const height = 170 * unitsPerCmAt(170);
  const share = (half: number): number => Number(((half * 2) / height).toFixed(3));
  return { waist: share(shape.waist), hip: share(shape.hip), isLoose: hasLooseClothes };
}

/**
 * With her confirmed measurements. A girth says little of how it divides into breadth and depth, so it never narrows
 * an outline that the photo shows. Under loose clothes the outline is only a guess, and the tape replaces it.
 */
export function taped<Her extends Body>(her: Her, tape: Build | undefined, build: Build = {}): Her {
  if (!tape) return her;
  const { shape } = her;
  const heightCm = build.heightCm ?? tape.heightCm;
  const unitsPerCm = heightCm ? unitsPerCmAt(heightCm) : shape.unitsPerCm;
  const widthOf = (part: 'bust' | 'waist' | 'hip', girthCm: number | undefined): number =>
    girthCm
      ? Math.max(halfWidthOf(part, girthCm, unitsPerCm), her.hasLooseClothes ? 0 : shape[part])
      : shape[part];
  const widths = {
    bust: widthOf('bust', tape.bustCm),
    waist: widthOf('waist', tape.waistCm),
    hip: widthOf('hip', tape.hipsCm),
  };
  const limbs = (shape.limbs * limbsFor(widths)) / limbsFor(shape);
  return { ...her, shape: { ...shape, ...widths, unitsPerCm, limbs } };
}
