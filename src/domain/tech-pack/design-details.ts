import { BUTTON_SPACING_CM, KEYHOLE, NECKLINE_CUTS, SLEEVE_DROP_CM, STRAP_WIDTH_CM } from '../cut/bodice.ts';
import { CLOTHS } from '../cut/cloths.ts';
import type { Cut } from '../cut/cut.ts';
import { LEVEL } from '../cut/levels.ts';
import { beltWidth, bowWidth, coverOf, HEM_BAND_CM, WAIST_BAND_CM } from '../cut/trimmings.ts';
import {
  capeLength,
  capeSweep,
  GLOVE_LENGTH_CM,
  HEADSCARF_CM,
  OVERSKIRT_WRAP,
  SKIRT_FULLNESS,
  SLEEVE_FULLNESS,
  veilWidth,
} from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Field } from '../gown/choices.ts';
import type { Closure, Fabric, Slit, Trim, TrimPlace } from '../gown/gown.ts';
import { nearestLength, TRAIN_LENGTHS, VEIL_LENGTHS } from '../gown/lengths.ts';
import type { Option } from '../gown/option.ts';
import { dimensionsOf, seamName } from './dimensions.ts';
import { cm } from './flats/callouts.ts';
import { CUFF_CM } from './flats/sleeves.ts';

export interface DesignDetail {
  part: string;
  choice: string;
  /** How it is made, with its figures. */
  making: string;
}

type Words = string | false | 0 | undefined;

function row(
  part: string,
  choice: string | Pick<Option, 'label' | 'description'>,
  ...making: Words[]
): DesignDetail {
  const [label, description] = typeof choice === 'string' ? [choice] : [choice.label, choice.description];
  return { part, choice: label, making: [description, ...making].filter(Boolean).join(' ') };
}

const from = (drop: number, place: string): string =>
  `${cm(Math.abs(drop))} ${drop > 0 ? 'below' : 'above'} ${place}`;
const layered = (fabric: Fabric, layers: number): string =>
  `${layers > 1 ? `${layers} layers` : 'One layer'}, ${CLOTHS[fabric].isSheer ? 'over a double, opaque lining' : 'lined'}.`;

const isHobbling = ({ hem, slit, frontHemHeight }: Cut['skirt']): boolean =>
  hem.girth < 120 && slit === 0 && frontHemHeight < 40;

const SLIT_WORDS: Record<Slit, string> = {
  none: 'None',
  left: "Wearer's left",
  right: "Wearer's right",
  centre: 'Centre front',
};

function closureWords(cut: Cut): string {
  const { opening, buttons } = dimensionsOf(cut);
  const words: Record<Closure, string> = {
    zip: 'with a hook and eye at the top',
    buttons: `with ${buttons} covered buttons and loops, ${BUTTON_SPACING_CM} cm apart`,
    'lace-up': 'laced through loops, over a modesty panel',
  };
  return `The opening is ${cm(opening)} down centre back, ${words[cut.gown.closure]}.`;
}

/** Null where another row says it, or where the gown has no such part. The type holds a row for every choice. */
const ROWS: Record<Field, (cut: Cut) => DesignDetail | null> = {
  category: () => null,
  silhouette: (cut) => {
    const { fittedBelowSeam, release } = dimensionsOf(cut);
    return row(
      'Silhouette',
      CATALOGUE.silhouette[cut.gown.silhouette],
      fittedBelowSeam > 0 &&
        `Follows the body for ${cm(fittedBelowSeam)} below the waist seam, where it is ${cm(release)} round.`,
      cut.bodice.isBoned ? 'Boned bodice, with cups and a waist stay.' : 'No boning.',
    );
  },
  neckline: ({ gown, bodice }) =>
    row(
      'Neckline',
      CATALOGUE.neckline[gown.neckline],
      `At centre front the edge is ${from(bodice.neckDrop, 'the hollow of the neck')}.`,
      NECKLINE_CUTS[gown.neckline].covers === 'left' && "It covers the wearer's left shoulder.",
    ),
  straps: ({ gown, bodice }) => {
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
  sleeveLength: ({ gown, bodice }) =>
    row(
      'Sleeves',
      CATALOGUE.sleeveLength[gown.sleeves.length],
      bodice.sleeveCount &&
        (bodice.hasShoulders
          ? `Set in, and ${cm(bodice.sleeveLength)} from the shoulder's tip.`
          : `${cm(bodice.sleeveLength)} long, beginning ${SLEEVE_DROP_CM} cm below the shoulder's tip.`),
      bodice.sleeveCount === 1 && "One only, on the wearer's left.",
    ),
  sleeveShape: ({ gown: { sleeves }, body, bodice }) =>
    bodice.sleeveCount === 0
      ? null
      : row(
          'Sleeve shape',
          CATALOGUE.sleeveShape[sleeves.shape],
          `Cut ${cm(body.upperArm * SLEEVE_FULLNESS[sleeves.shape])} round at its fullest.`,
          sleeves.shape === 'bishop' && `The cuff is ${CUFF_CM} cm deep.`,
          sleeves.sheer ? 'Sheer and unlined.' : 'Lined.',
        ),
  sheerSleeves: () => null,
  back: ({ gown, body, bodice }) =>
    row(
      'Back',
      CATALOGUE.back[gown.back],
      `At centre back the edge is ${from(bodice.backDrop, 'the nape')}.`,
      gown.back === 'keyhole' &&
        `The keyhole is ${cm(body.heightAt(KEYHOLE.top) - body.heightAt(KEYHOLE.bottom))} long and ${KEYHOLE.widthCm} cm wide, under two buttons.`,
    ),
  closure: (cut) =>
    row(
      'Closure',
      CATALOGUE.closure[cut.gown.closure],
      closureWords(cut),
      cut.bodice.napeButtons === 'collar' && 'The collar fastens behind with two buttons.',
    ),
  waist: ({ gown, body, skirt }) => {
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
  treatment: ({ gown, skirt }) =>
    row(
      'Skirt',
      CATALOGUE.treatment[gown.skirt.treatment],
      skirt.flounces &&
        `${skirt.flounces} flounces on a base skirt, each showing ${cm((skirt.releaseHeight - skirt.hem.height) / skirt.flounces)} of its height.`,
      gown.skirt.treatment !== 'plain' &&
        `Allow ${SKIRT_FULLNESS[gown.skirt.treatment]} times the cloth of the skirt as it stands.`,
    ),
  fullness: ({
    gown: {
      skirt: { fullness },
    },
    skirt,
  }) =>
    row(
      'Fullness',
      fullness < 0.4 ? 'Less than usual' : fullness > 0.6 ? 'More than usual' : 'Usual',
      `The hem stands ${cm(skirt.hem.girth)} round, not counting folds or train.`,
      isHobbling(skirt) && 'It is narrow and has no slit: check her stride on the toile.',
    ),
  hem: (cut) => {
    const { gown, body, skirt } = cut;
    const { hollowToHem } = dimensionsOf(cut);
    const taped = gown.hem === 'floor' ? undefined : body.hollowToHem;
    return row(
      'Hem',
      CATALOGUE.hem[gown.hem],
      `In her shoes, the front is ${cm(skirt.frontHemHeight)} from the floor and ${cm(hollowToHem)} below the hollow.`,
      `Along the cloth from the ${seamName(cut)}: ${cm(skirt.frontLength)} at centre front, ${cm(skirt.backLength)} at centre back.`,
      taped &&
        Math.abs(taped - hollowToHem) > 1 &&
        `Her taped hollow to hem, ${cm(taped)}, does not suit this length: ask her before cutting.`,
    );
  },
  trainCm: ({ skirt }) =>
    skirt.train
      ? row(
          'Train',
          nearestLength(TRAIN_LENGTHS, skirt.train).label,
          `${cm(skirt.train)} lies on the floor behind the hem, about ${cm(skirt.trainWidth)} wide.`,
          skirt.train >= 45 && 'Fit a bustle.',
        )
      : row('Train', 'None'),
  slit: ({ gown, skirt }) =>
    row(
      'Slit',
      SLIT_WORDS[gown.skirt.slit],
      skirt.slit && `Opens ${cm(skirt.slit)} up from the hem, through the lining too.`,
    ),
  pockets: ({ gown }) =>
    gown.skirt.pockets
      ? row('Pockets', 'Two', 'In the side seams, opening 15 cm from 7 cm below her waist.')
      : row('Pockets', 'None'),
  overskirt: ({ overskirt }) =>
    overskirt
      ? row(
          'Overskirt',
          'Detachable',
          `Gathered, floor-length and open in front. ${cm(overskirt.backLength)} at centre back, and ${cm(overskirt.hem.girth * OVERSKIRT_WRAP)} along the hem.`,
        )
      : null,
  bodiceFabric: ({ gown: { fabrics } }) =>
    row(
      'Bodice fabric',
      CATALOGUE.fabric[fabrics.bodice],
      layered(fabrics.bodice, Math.min(CLOTHS[fabrics.bodice].layers, 2)),
    ),
  skirtFabric: ({ gown: { fabrics } }) =>
    row(
      'Skirt fabric',
      CATALOGUE.fabric[fabrics.skirt],
      layered(fabrics.skirt, CLOTHS[fabrics.skirt].layers),
    ),
  cape: (cut) =>
    cut.gown.cape
      ? row(
          'Cape',
          CATALOGUE.cape[cut.gown.cape],
          `${cm(capeLength(cut))} from the nape, and ${cm(capeSweep(cut))} round the hem.`,
        )
      : null,
  veilCm: ({ gown: { veilCm } }) =>
    veilCm
      ? row(
          'Veil',
          nearestLength(VEIL_LENGTHS, veilCm).label,
          `${cm(veilCm)} from the comb, and ${cm(veilWidth(veilCm))} wide.`,
        )
      : null,
  gloves: ({ gown: { gloves } }) =>
    gloves
      ? row('Gloves', CATALOGUE.gloves[gloves], `${cm(GLOVE_LENGTH_CM[gloves])} from the fingertips.`)
      : null,
  headscarf: ({ gown }) =>
    gown.headscarf
      ? row('Headscarf', 'Opaque', `${HEADSCARF_CM.length} by ${HEADSCARF_CM.width} cm, with a rolled hem.`)
      : null,
};

const PLACE_WORDS: Partial<Record<TrimPlace, string>> = {
  hem: `In a band ${HEM_BAND_CM} cm deep.`,
  waist: `In a band ${WAIST_BAND_CM} cm deep.`,
  skirt: 'Thickest at the waist, thinning as the skirt spreads.',
};

function trimRow(trim: Trim): DesignDetail {
  const option = CATALOGUE.trim[trim.kind];
  if (trim.kind === 'bow')
    return row('Trim', option, `At the back of the waist, ${cm(bowWidth(trim))} across.`);
  if (trim.kind === 'belt') return row('Trim', option, `${cm(beltWidth(trim))} wide.`);
  const label = `${option.label} ${CATALOGUE.trimPlace[trim.where].phrase}`;
  return row(
    'Trim',
    { ...option, label },
    `Covers about ${Math.round(coverOf(trim) * 20) * 5}% of the cloth there.`,
    PLACE_WORDS[trim.where],
  );
}

export function designDetails(cut: Cut): DesignDetail[] {
  return [...Object.values(ROWS).flatMap((describe) => describe(cut) ?? []), ...cut.gown.trims.map(trimRow)];
}
