import type { Box } from '../../domain/picture.ts';
import type { Shape } from '../body/shape.ts';
import type { Stance } from '../body/stance.ts';
import type { Rgb } from '../math/colour.ts';
import type { Pixels } from '../raster/pixels.ts';

/** A rectangle on the upright plane through her, in scene units. */
export interface Area {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

export interface Lighting {
  /** The key light's side, about -1 for the picture's left, and 1 for its right. */
  side: number;
  /** Multiplies the light on the gown, in linear RGB. */
  colour: Rgb;
  grain: number;
}

export interface Colouring {
  skin: Rgb;
  hair: { darkest: Rgb; lightest: Rgb };
  /** The colour of her headscarf, if she wears one. */
  scarf: Rgb | null;
}

/** All that drawing needs to know about a photo. It is worked out once, and holds only plain data. */
export interface Portrait {
  shape: Shape;
  stance: Stance;
  hasLooseClothes: boolean;
  canRepairRoom: boolean;
  lighting: Lighting;
  /** As the photo's light shows them. */
  colouring: Colouring;
  /** With the photo's colour cast taken out, for the studio. */
  trueColouring: Colouring;
  /** The bounds of her head and hands. */
  extent: Area;
  /** The bounds of her face, from forehead to chin. */
  face: Area;
  /** Where the whole photo lies, and its pixels to a scene unit. */
  photoArea: Area;
  density: number;
  room: {
    area: Area;
    photo: Pixels;
    /** The room behind her, over `box` of the photo; alpha is how much of it replaces the photo. */
    repair: { pixels: Pixels; box: Box };
    /** The empty room out of focus, for carrying it on past the edge of the photo; alpha is where her head was. */
    haze: Pixels;
  };
  close: {
    area: Area;
    /** Her head, her hands, the shadow she casts on the gown, and her head's shadow on her skin. */
    mattes: Pixels;
    /** See `Head.hair`. */
    hair: Pixels;
    /** Her own skin, spread past its edges; alpha is how much of it replaces painted skin. */
    realSkin: Pixels;
    /** The tone to paint her skin in; alpha is her face alone, without her hair. */
    skinTone: Pixels;
  };
}
