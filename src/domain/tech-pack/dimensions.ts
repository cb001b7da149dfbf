import { between, type Knot } from '../cut/between.ts';
import { BUTTON_SPACING_CM } from '../cut/bodice.ts';
import { HOLLOW } from '../cut/body.ts';
import type { Cut } from '../cut/cut.ts';
import { LEVEL } from '../cut/levels.ts';

/** The finished figures that both the drawings and the tables state, in centimetres. */
export interface Dimensions {
  bust: number;
  seam: number;
  hip: number;
  /** Straight down, as against along the cloth. */
  hollowToHem: number;
  hollowToSeam: number;
  /** 0 where the skirt leaves her at its seam. */
  fittedBelowSeam: number;
  /** The girth where it leaves her. */
  release: number;
  opening: number;
  buttons: number;
}

export function dimensionsOf({ body, bodice, skirt }: Cut): Dimensions {
  const hollow = body.heightAt(HOLLOW);
  const opening = bodice.closure.top - bodice.closure.bottom;
  const girths = skirt.rings.map(({ height, girth }): Knot => [height, girth]).reverse();
  return {
    bust: body.girthAt(LEVEL.bust),
    seam: skirt.seam.girth,
    hip: Math.max(between(girths, body.heightAt(LEVEL.hip)), body.girthAt(LEVEL.hip)),
    hollowToHem: hollow - skirt.frontHemHeight,
    hollowToSeam: hollow - skirt.seam.height + skirt.dip,
    fittedBelowSeam: skirt.seam.height - skirt.releaseHeight,
    release: between(girths, skirt.releaseHeight),
    opening,
    buttons: Math.round((opening - 0.8) / BUTTON_SPACING_CM) + 1,
  };
}

/** What a skirt's lengths are measured from. */
export const seamName = ({ skirt }: Cut): string => (skirt.hasSeam ? 'waist seam' : 'bust line');
