import type { Fabric, Gown } from '../../domain/gown/gown.ts';
import { brightness, hexToRgb, type Rgb } from '../math/colour.ts';
import { between } from '../math/vector.ts';

export interface FabricLook {
  /** From 0, liquid, to about 1, sculptural: stiff cloth falls in fewer folds, holds pleats and creases. */
  stiffness: number;
  /** The share of its light that is a reflection of the room. */
  lustre: number;
  /** How blurred that reflection is. */
  roughness: number;
  /** How much it glows where it turns away, as a pile does. */
  bloom: number;
  /** How much it creases. */
  crumple: number;
  /** Sheer layers floating over the skirt. */
  shells: number;
  pattern: 'lace' | 'brocade' | 'sequin' | 'applique' | 'embroidery' | null;
  /** It suits being pleated across a bodice; otherwise the bodice is seamed. */
  isDrapedOnBodice: boolean;
}

export const PLAIN: FabricLook = {
  stiffness: 0.5,
  lustre: 0,
  roughness: 0.6,
  bloom: 0,
  crumple: 0.002,
  shells: 0,
  pattern: null,
  isDrapedOnBodice: false,
};

const FABRIC_LOOKS: Record<Fabric, FabricLook> = {
  satin: { ...PLAIN, stiffness: 0.8, crumple: 0.005, lustre: 0.38, roughness: 0.38, isDrapedOnBodice: true },
  mikado: { ...PLAIN, stiffness: 1.25, lustre: 0.3, roughness: 0.42 },
  charmeuse: { ...PLAIN, stiffness: 0.1, lustre: 0.52, roughness: 0.32 },
  crepe: { ...PLAIN, stiffness: 0.25, lustre: 0.05, bloom: 0.1 },
  chiffon: { ...PLAIN, stiffness: 0, bloom: 0.15, shells: 2, isDrapedOnBodice: true },
  organza: { ...PLAIN, stiffness: 0.8, lustre: 0.22, roughness: 0.42, shells: 2, isDrapedOnBodice: true },
  tulle: { ...PLAIN, stiffness: 0.5, bloom: 0.2, shells: 3, isDrapedOnBodice: true },
  taffeta: {
    ...PLAIN,
    stiffness: 0.9,
    crumple: 0.011,
    lustre: 0.34,
    roughness: 0.42,
    isDrapedOnBodice: true,
  },
  velvet: { ...PLAIN, stiffness: 0.4, bloom: 1 },
  brocade: { ...PLAIN, stiffness: 0.95, lustre: 0.3, roughness: 0.44, pattern: 'brocade' },
  sequin: { ...PLAIN, stiffness: 0.35, lustre: 0.6, roughness: 0.33, pattern: 'sequin' },
  lace: { ...PLAIN, stiffness: 0.45, lustre: 0.04, bloom: 0.1, pattern: 'lace' },
};

export interface Cloth {
  fabric: FabricLook;
  colour: Rgb;
  /** What shows through lace and sheer layers, if it isn't the cloth's own colour. */
  lining: Rgb | null;
  /** The gown's pattern, if it has one, is printed on this cloth. */
  takesPrint?: boolean;
}

export function clothOf(fabric: Fabric, { colour, lining }: Gown): Cloth {
  return {
    fabric: FABRIC_LOOKS[fabric],
    colour: hexToRgb(colour.hex),
    lining: lining ? hexToRgb(lining.hex) : null,
  };
}

/** The cloth that the bodice and sleeves, or the skirt, are cut from. */
export function mainCloth(gown: Gown, part: keyof Gown['fabrics']): Cloth {
  return { ...clothOf(gown.fabrics[part], gown), takesPrint: true };
}

/** The opaque layer under a sheer cloth. */
export function underlayOf(cloth: Cloth): Cloth {
  return { ...cloth, colour: cloth.lining ?? cloth.colour };
}

/** A veil matches its gown, a little paler where the gown is pale. */
export function veilingFor(gown: Gown): Cloth {
  const tulle = clothOf('tulle', gown);
  return { ...tulle, colour: between(tulle.colour, [1, 1, 1], brightness(tulle.colour) > 0.6 ? 0.4 : 0) };
}

/** A belt is a shade deeper than its gown, or it would not be seen. */
export function beltingFor(gown: Gown): Cloth {
  const satin = clothOf('satin', gown);
  return { ...satin, colour: between(satin.colour, [0.5, 0.32, 0.12], 0.16) };
}
