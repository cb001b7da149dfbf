import type { Cut } from '../cut/cut.ts';
import { isOnePiece, trimmingsOf } from '../cut/trimmings.ts';
import { clothLabel, yardageOf } from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import { colourLabel } from '../gown/colours.ts';
import type { Closure } from '../gown/gown.ts';
import { dimensionsOf } from './dimensions.ts';

export interface Material {
  item: string;
  use: string;
  specification: string;
  quantity: string;
}

const metres = (centimetres: number): string => `${(Math.ceil(centimetres / 10) / 10).toFixed(1)} m`;

function notions(cut: Cut): Material[] {
  const { gown, bodice, skirt } = cut;
  const { opening, buttons } = dimensionsOf(cut);
  const notion = (
    applies: unknown,
    item: string,
    use: string,
    specification: string,
    quantity: string,
  ): Material[] => (applies ? [{ item, use, specification, quantity }] : []);
  const closures: Record<Closure, Material[]> = {
    zip: notion(true, 'Concealed zip', 'Centre back', `${Math.ceil(opening / 5) * 5} cm, to match`, '1'),
    buttons: notion(
      true,
      'Covered buttons, with loops',
      'Centre back',
      '10 mm; includes 2 spare',
      `${buttons + 2}`,
    ),
    'lace-up': notion(true, 'Lacing, with loops', 'Centre back', '1 cm, to match', metres(opening * 6 + 100)),
  };
  const boneLength = cut.body.heightAt(1.3) - skirt.seam.height;
  return [
    ...closures[gown.closure],
    ...notion(bodice.napeButtons, 'Covered buttons, with loops', 'Nape', '10 mm', '2'),
    ...notion(true, 'Hooks and eyes', 'Top of the opening', 'Small', '2'),
    ...notion(bodice.isBoned, 'Boning', 'Bodice', '7 mm; 10 bones', metres(boneLength * 10)),
    ...notion(bodice.isBoned, 'Cups', 'Bodice', 'To her bust and underbust', '1 pair'),
    ...notion(bodice.isBoned, 'Petersham', 'Waist stay', '25 mm', metres(skirt.seam.girth + 10)),
    ...notion(
      skirt.train >= 45,
      'Buttons and loops',
      'Bustle',
      'To match',
      `${Math.min(3 + 2 * Math.floor(skirt.train / 90), 9)}`,
    ),
    ...notion(gown.skirt.overskirt, 'Hooks and bars', 'Overskirt', 'Flat', '3'),
    ...notion(gown.cape, 'Covered button, with loop', 'Cape', '14 mm', '1'),
    ...notion(gown.veilCm, 'Comb', 'Veil', '10 cm', '1'),
  ];
}

/** The same quantities as the estimate's. */
export function billOfMaterials(cut: Cut): Material[] {
  const { colour, lining = colour, pattern } = cut.gown;
  const cloths = yardageOf(cut).map(({ use, cloth, layers, widthCm, metres: length }) => {
    const shade = cloth === 'lining' ? lining : colour;
    const look = pattern && cloth in CATALOGUE.fabric ? 'Patterned' : colourLabel(shade);
    return {
      item: clothLabel(cloth),
      use,
      specification: `${look}; ${widthCm} cm wide${layers > 1 ? `; ${layers} layers` : ''}`,
      quantity: `${length.toFixed(1)} m`,
    };
  });
  const trims = trimmingsOf(cut).map(({ kind, where, amount }) => ({
    item: CATALOGUE.trim[kind].label,
    use: CATALOGUE.trimPlace[isOnePiece(kind) ? 'waist' : where].label,
    specification: isOnePiece(kind) ? 'See the design details' : 'Enough to cover this area fully',
    quantity: isOnePiece(kind) ? '1' : `${Math.max(amount, 0.01).toFixed(2)} m²`,
  }));
  return [...cloths, ...trims, ...notions(cut)];
}
