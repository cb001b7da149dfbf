import { CATALOGUE } from '../../../../src/domain/gown/catalogue.ts';
import { colourLabel } from '../../../../src/domain/gown/colours.ts';
import type { Colour, Gown, Trim } from '../../../../src/domain/gown/gown.ts';
import type { Option } from '../../../../src/domain/gown/option.ts';
import type { View } from '../../../../src/domain/picture.ts';
import { describeDetail } from '../../../../src/language/describe-detail.ts';
import { inDressmakingWords } from './wording.ts';

type Line = [heading: string, words: string | false];

const explained = ({ phrase, description }: Option<unknown>): string =>
  `${phrase} (${description.charAt(0).toLowerCase()}${description.slice(1, -1)})`;

const shade = (colour: Colour): string => `${colourLabel(colour).toLowerCase()}, ${colour.hex.toUpperCase()}`;

function sleeves({ sleeves: { length, shape, sheer } }: Gown): string {
  if (length === 'none') return 'none';
  const cut = [explained(CATALOGUE.sleeveLength[length]), explained(CATALOGUE.sleeveShape[shape])];
  return [...cut, sheer ? 'in fine net' : 'opaque'].join(', ');
}

/** Most necklines bring their own shoulders, and naming straps as well would add a pair. */
function straps({ neckline, straps: kind, sleeves: { length } }: Gown): string | false {
  const isOpenAbove = neckline === 'sweetheart' || neckline === 'straight';
  const shows = kind === 'spaghetti' || (isOpenAbove && (length === 'none' || kind === 'none'));
  return shows && CATALOGUE.straps[kind].phrase;
}

function skirt({ skirt: { treatment, fullness, slit, pockets, overskirt } }: Gown): string {
  const degree = Math.abs(fullness - 0.5) > 0.25 ? 'much' : 'a little';
  return [
    explained(CATALOGUE.treatment[treatment]),
    fullness !== 0.5 && `${degree} ${fullness > 0.5 ? 'more' : 'less'} volume than is usual for this cut`,
    slit === 'left' || slit === 'right' ? `a slit over her own ${slit} leg` : CATALOGUE.slit[slit].phrase,
    pockets && 'pockets in the side seams',
    overskirt && 'an overskirt',
  ]
    .filter(Boolean)
    .join(', ');
}

function trim({ kind, where, density }: Trim): string {
  const placed = `${CATALOGUE.trim[kind].phrase} ${CATALOGUE.trimPlace[where].phrase}`;
  if (kind === 'bow' || kind === 'belt') return placed;
  if (density < 0.35) return `sparse ${placed}`;
  return density > 0.65 ? `dense ${placed}` : placed;
}

/** Every detail of the gown, a line each. Those that are absent are said to be, or a model adds them. */
export function gownNotes(gown: Gown, view: View): string[] {
  const { fabrics, lining, cape, gloves, headscarf } = gown;
  const unseen = (side: View): string => (side === view ? '' : ' (out of sight in this view)');
  const lines: Line[] = [
    ['Silhouette', explained(CATALOGUE.silhouette[gown.silhouette])],
    ['Colour', shade(gown.colour)],
    ['Pattern', gown.pattern !== undefined && 'a print, repeated over the gown in place of its plain colour'],
    ['Bodice cloth', explained(CATALOGUE.fabric[fabrics.bodice])],
    ['Skirt cloth', explained(CATALOGUE.fabric[fabrics.skirt])],
    [
      'Lining',
      `fully lined, with ${lining ? `an opaque ${colourLabel(lining).toLowerCase()} lining, ${lining.hex.toUpperCase()}` : 'an opaque lining to match'}`,
    ],
    [`Neckline${unseen('front')}`, explained(CATALOGUE.neckline[gown.neckline])],
    ['Straps', straps(gown)],
    ['Sleeves', sleeves(gown)],
    ['Waist seam', gown.silhouette !== 'shift' && explained(CATALOGUE.waist[gown.waist])],
    ['Skirt', skirt(gown)],
    ['Hem', explained(CATALOGUE.hem[gown.hem])],
    [`Back${unseen('back')}`, explained(CATALOGUE.back[gown.back])],
    [`Closure${unseen('back')}`, explained(CATALOGUE.closure[gown.closure])],
    [
      'Train',
      gown.trainCm > 0
        ? `${describeDetail(gown, 'trainCm').toLowerCase()} along the floor behind her`
        : 'none',
    ],
    ['Trims', gown.trims.map(trim).join('; ') || 'none'],
    ['Veil', gown.veilCm > 0 ? `${gown.veilCm} cm from the comb` : 'none'],
    ['Cape', cape !== undefined && explained(CATALOGUE.cape[cape])],
    ['Gloves', gloves !== undefined && explained(CATALOGUE.gloves[gloves])],
    ['Headscarf', headscarf === true && 'covers all of her hair and her neck'],
  ];
  return lines.flatMap(([heading, words]) => (words ? [`- ${heading}: ${inDressmakingWords(words)}`] : []));
}
