import { BUTTON_SPACING_CM, KEYHOLE, NECKLINE_CUTS, SLEEVE_DROP_CM, STRAP_WIDTH_CM } from '../cut/bodice.ts';
import type { Cut } from '../cut/cut.ts';
import { LEVEL } from '../cut/levels.ts';
import { SLEEVE_FULLNESS } from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Field } from '../gown/choices.ts';
import type { Closure } from '../gown/gown.ts';
import { type Describe, type DesignDetail, row } from './detail-row.ts';
import { dimensionsOf } from './dimensions.ts';
import { cm } from './flats/callouts.ts';
import { CUFF_CM } from './flats/sleeves.ts';

const from = (drop: number, place: string): string =>
  `${cm(Math.abs(drop))} ${drop > 0 ? 'below' : 'above'} ${place}`;

function closureWords(cut: Cut): string {
  const { opening, buttons } = dimensionsOf(cut);
  const words: Record<Closure, string> = {
    zip: 'with a hook and eye at the top',
    buttons: `with ${buttons} covered buttons and loops, ${BUTTON_SPACING_CM} cm apart`,
    'lace-up': 'laced through loops, over a modesty panel',
  };
  return `The opening is ${cm(opening)} down centre back, ${words[cut.gown.closure]}.`;
}

export const BODICE_ROWS = {
  silhouette: (cut): DesignDetail | null => {
    const { fittedBelowSeam, release } = dimensionsOf(cut);
    return row(
      'Silhouette',
      CATALOGUE.silhouette[cut.gown.silhouette],
      fittedBelowSeam > 0 &&
        `Follows the body for ${cm(fittedBelowSeam)} below the waist seam, where it is ${cm(release)} round.`,
      cut.bodice.isBoned ? 'Boned bodice, with cups and a waist stay.' : 'No boning.',
    );
  },
  neckline: ({ gown, bodice }): DesignDetail | null =>
    row(
      'Neckline',
      CATALOGUE.neckline[gown.neckline],
      `At centre front the edge is ${from(bodice.neckDrop, 'the hollow of the neck')}.`,
      NECKLINE_CUTS[gown.neckline].covers === 'left' && "It covers the wearer's left shoulder.",
    ),
  straps: ({ gown, bodice }): DesignDetail | null => {
    if (NECKLINE_CUTS[gown.neckline].ignoresStraps)
      return row('Straps', 'None', 'The neckline takes their place.');
    const isShoulder =
      bodice.straps !== 'none' &&
      (bodice.sleeveCount > 0 || NECKLINE_CUTS[gown.neckline].front > 1.4 || gown.neckline === 'queen-anne');
    if (isShoulder) return row('Straps', 'Shoulders', 'The bodice passes over the shoulders, as drawn.');
    return row(
      'Straps',
      CATALOGUE.straps[gown.straps],
      gown.straps !== 'none' && `${STRAP_WIDTH_CM[gown.straps]} cm wide.`,
    );
  },
  sleeveLength: ({ gown, bodice }): DesignDetail | null =>
    row(
      'Sleeves',
      CATALOGUE.sleeveLength[gown.sleeves.length],
      bodice.sleeveCount &&
        (bodice.hasShoulders
          ? `Set in, and ${cm(bodice.sleeveLength)} from the shoulder's tip.`
          : `${cm(bodice.sleeveLength)} long, beginning ${SLEEVE_DROP_CM} cm below the shoulder's tip.`),
      bodice.sleeveCount === 1 && "One only, on the wearer's left.",
    ),
  sleeveShape: ({ gown: { sleeves }, body, bodice }): DesignDetail | null =>
    bodice.sleeveCount === 0
      ? null
      : row(
          'Sleeve shape',
          CATALOGUE.sleeveShape[sleeves.shape],
          `Cut ${cm(body.upperArm * SLEEVE_FULLNESS[sleeves.shape])} round at its fullest.`,
          sleeves.shape === 'bishop' && `The cuff is ${CUFF_CM} cm deep.`,
          sleeves.sheer ? 'Sheer and unlined.' : 'Lined.',
        ),
  sheerSleeves: (): DesignDetail | null => null,
  back: ({ gown, body, bodice }): DesignDetail | null =>
    row(
      'Back',
      CATALOGUE.back[gown.back],
      `At centre back the edge is ${from(bodice.backDrop, 'the nape')}.`,
      gown.back === 'keyhole' &&
        `The keyhole is ${cm(body.heightAt(KEYHOLE.top) - body.heightAt(KEYHOLE.bottom))} long and ${KEYHOLE.widthCm} cm wide, under two buttons.`,
    ),
  closure: (cut): DesignDetail | null =>
    row(
      'Closure',
      CATALOGUE.closure[cut.gown.closure],
      closureWords(cut),
      cut.bodice.napeButtons === 'collar' && 'The collar fastens behind with two buttons.',
    ),
  waist: ({ gown, body, skirt }): DesignDetail | null => {
    if (!skirt.hasSeam) return row('Waist seam', 'None', 'Cut in one from shoulder to hem.');
    const drop = body.heightAt(LEVEL.waist) - skirt.seam.height;
    const choice = gown.silhouette === 'shift' ? 'Unshaped' : CATALOGUE.waist[gown.waist];
    return row(
      'Waist seam',
      choice,
      drop !== 0 && `At the side it is ${from(drop, 'the natural waist')}.`,
      skirt.dip && `The point is ${cm(skirt.dip)} lower.`,
      `${cm(skirt.seam.girth)} round.`,
    );
  },
} satisfies Partial<Record<Field, Describe>>;
