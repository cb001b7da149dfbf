import type { Cut } from '../cut/cut.ts';
import { OVERSKIRT_WRAP, SKIRT_FULLNESS } from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Field } from '../gown/choices.ts';
import type { Slit } from '../gown/gown.ts';
import { nearestLength, TRAIN_LENGTHS } from '../gown/lengths.ts';
import { type Describe, type DesignDetail, row } from './detail-row.ts';
import { dimensionsOf, seamName } from './dimensions.ts';
import { cm } from './flats/callouts.ts';

const isHobbling = ({ hem, slit, frontHemHeight }: Cut['skirt']): boolean =>
  hem.girth < 120 && slit === 0 && frontHemHeight < 40;

const SLIT_WORDS: Record<Slit, string> = {
  none: 'None',
  left: "Wearer's left",
  right: "Wearer's right",
  centre: 'Centre front',
};

export const SKIRT_ROWS = {
  treatment: ({ gown, skirt }): DesignDetail | null =>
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
  }): DesignDetail | null =>
    row(
      'Fullness',
      fullness < 0.4 ? 'Less than usual' : fullness > 0.6 ? 'More than usual' : 'Usual',
      `The hem stands ${cm(skirt.hem.girth)} round, not counting folds or train.`,
      isHobbling(skirt) && 'It is narrow and has no slit: check her stride on the toile.',
    ),
  hem: (cut): DesignDetail | null => {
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
  trainCm: ({ skirt }): DesignDetail | null =>
    skirt.train
      ? row(
          'Train',
          nearestLength(TRAIN_LENGTHS, skirt.train).label,
          `${cm(skirt.train)} lies on the floor behind the hem, about ${cm(skirt.trainWidth)} wide.`,
          skirt.train >= 45 && 'Fit a bustle.',
        )
      : row('Train', 'None'),
  slit: ({ gown, skirt }): DesignDetail | null =>
    row(
      'Slit',
      SLIT_WORDS[gown.skirt.slit],
      skirt.slit && `Opens ${cm(skirt.slit)} up from the hem, through the lining too.`,
    ),
  pockets: ({ gown }): DesignDetail | null =>
    gown.skirt.pockets
      ? row('Pockets', 'Two', 'In the side seams, opening 15 cm from 7 cm below her waist.')
      : row('Pockets', 'None'),
  overskirt: ({ overskirt }): DesignDetail | null =>
    overskirt
      ? row(
          'Overskirt',
          'Detachable',
          `Gathered, floor-length and open in front. ${cm(overskirt.backLength)} at centre back, and ${cm(overskirt.hem.girth * OVERSKIRT_WRAP)} along the hem.`,
        )
      : null,
} satisfies Partial<Record<Field, Describe>>;
