import type { Choices } from '../../domain/gown/choices.ts';
import type { Fabric, Silhouette } from '../../domain/gown/gown.ts';
import { brightness } from '../math/colour.ts';
import { quantile } from '../math/scalar.ts';
import { blur } from '../raster/filters.ts';
import { type Plane, planeOf } from '../raster/plane.ts';
import type { Dress } from './isolate.ts';
import { sheetOf } from './sheet.ts';

export interface Surface {
  /** Change in brightness from thread to thread. */
  grain: number;
  /** Change in brightness from fold to fold. */
  shine: number;
  /** Change in colour from motif to motif. */
  print: number;
}

/** Folds run down a skirt, so what changes from row to row belongs to the cloth itself. */
function changeDown({ width, values }: Plane, index: number, rows: number): number {
  return values[index] - (values[index - rows * width] + values[index + rows * width]) / 2 || 0;
}

/** How strongly each pixel differs in colour from those a motif away, up and down. */
export function printStrength({ picture }: Dress): Plane {
  const [red, green, blue] = picture.map((plane) => blur(plane, 1, 1));
  return planeOf(red, (index) => {
    const [r, g, b] = [red, green, blue].map((plane) => changeDown(plane, index, 6));
    // Shading scales the channels together. What is left is a change of dye.
    const [ownR, ownG, ownB] = [
      red.values[index] + 0.05,
      green.values[index] + 0.05,
      blue.values[index] + 0.05,
    ];
    const shading = (r * ownR + g * ownG + b * ownB) / (ownR ** 2 + ownG ** 2 + ownB ** 2);
    const dye = Math.hypot(r - shading * ownR, g - shading * ownG, b - shading * ownB);
    return dye + Math.max(Math.abs(r + g + b) / 3 - 0.1, 0) / 2;
  });
}

export function measureSurface(dress: Dress, [low, high]: readonly [number, number]): Surface | null {
  const [red, green, blue] = dress.picture;
  const light = planeOf(red, (index) =>
    brightness([red.values[index], green.values[index], blue.values[index]]),
  );
  const [soft, broad] = [blur(light, 1), blur(light, 8).values];
  const print = printStrength(dress).values;
  const marked = sheetOf((_, y, index) => y > low && y < high && dress.sureCloth.values[index] > 0.5).values;
  const indices = Array.from(marked.keys()).filter((index) => marked[index]);
  if (indices.length < 300) return null;
  const relative = (index: number, change: number): number => Math.abs(change) / (broad[index] + 0.25);
  return {
    grain: quantile(
      indices.map((index) => relative(index, changeDown(light, index, 2))),
      0.5,
    ),
    shine: quantile(
      indices.map((index) => relative(index, soft.values[index] - broad[index])),
      0.8,
    ),
    print: quantile(
      indices.map((index) => print[index]),
      0.8,
    ),
  };
}

export const isPrinted = ({ print }: Surface): boolean => print > 0.042;

const LACE_GRAIN = 0.014;
const SEQUIN_GRAIN = 0.036;
const SATIN_SHINE = 0.052;

function plainFabric({ shine }: Surface, silhouette: Silhouette): Fabric {
  if (shine > SATIN_SHINE) return 'satin';
  if (silhouette === 'ball-gown' || silhouette === 'mermaid') return 'tulle';
  return silhouette === 'a-line' ? 'chiffon' : 'crepe';
}

export function readFabrics(skirt: Surface, bodice: Surface, silhouette: Silhouette): Partial<Choices> {
  const allOver = (fabric: Fabric): Partial<Choices> => ({ skirtFabric: fabric, bodiceFabric: fabric });
  if (isPrinted(skirt)) return allOver('crepe');
  if (skirt.grain > SEQUIN_GRAIN) return allOver('sequin');
  // Seams and draping give any bodice some grain, so it takes more to count as lace. A skirt beneath it takes less.
  const hasLaceBodice = bodice.grain > LACE_GRAIN * 1.5 && bodice.grain < SEQUIN_GRAIN * 1.25;
  if (skirt.grain > LACE_GRAIN * (hasLaceBodice ? 0.6 : 1)) return allOver('lace');
  return { skirtFabric: plainFabric(skirt, silhouette), ...(hasLaceBodice && { bodiceFabric: 'lace' }) };
}
