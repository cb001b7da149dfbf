import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import { colourLabel } from '../../domain/gown/colours.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { type NamedLength, nearestLength, TRAIN_LENGTHS, VEIL_LENGTHS } from '../../domain/gown/lengths.ts';

/** The given parts as one phrase with one capital. */
function phrase(...parts: (string | false)[]): string {
  const [first = '', ...rest] = parts.filter((part) => part !== false);
  return [first.charAt(0).toUpperCase() + first.slice(1), ...rest.map((part) => part.toLowerCase())].join(
    ', ',
  );
}

function length(names: readonly NamedLength[], cm: number): string {
  return cm > 0 ? `${nearestLength(names, cm).label}, ${cm} cm` : '';
}

function sleeves({ sleeves: { length, shape, sheer }, straps }: Gown): string {
  return phrase(
    CATALOGUE.sleeveLength[length].label,
    shape !== 'fitted' && CATALOGUE.sleeveShape[shape].label,
    sheer && 'sheer',
    length === 'none' && straps !== 'none' && CATALOGUE.straps[straps].phrase,
  );
}

function fabric({ fabrics }: Gown): string {
  const [bodice, skirt] = [CATALOGUE.fabric[fabrics.bodice].label, CATALOGUE.fabric[fabrics.skirt].label];
  return bodice === skirt ? skirt : phrase(`${bodice} bodice`, `${skirt} skirt`);
}

function skirt({ hem, skirt: { treatment, slit, overskirt, pockets } }: Gown): string {
  return phrase(
    CATALOGUE.hem[hem].phrase,
    treatment !== 'plain' && CATALOGUE.treatment[treatment].phrase,
    slit !== 'none' && CATALOGUE.slit[slit].phrase,
    overskirt && 'overskirt',
    pockets && 'pockets',
  );
}

/** A Gown as the rows of a couturier's ticket. What the gown doesn't have gets no row. */
export function gownFacts(gown: Gown): [label: string, value: string][] {
  const facts = {
    Silhouette: CATALOGUE.silhouette[gown.silhouette].label,
    Colour: phrase(colourLabel(gown.colour)),
    Fabric: fabric(gown),
    Lining: gown.lining ? phrase(colourLabel(gown.lining)) : '',
    Neckline: CATALOGUE.neckline[gown.neckline].label,
    Sleeves: sleeves(gown),
    Waist: gown.waist === 'natural' ? '' : CATALOGUE.waist[gown.waist].label,
    Skirt: skirt(gown),
    Back: phrase(CATALOGUE.back[gown.back].label, CATALOGUE.closure[gown.closure].label),
    Train: length(TRAIN_LENGTHS, gown.trainCm),
    Veil: length(VEIL_LENGTHS, gown.veilCm),
    'Worn with': phrase(
      gown.cape !== undefined && `${gown.cape}-length cape`,
      gown.gloves !== undefined && `${gown.gloves}-length gloves`,
      gown.headscarf === true && 'headscarf',
    ),
    Trims: phrase(...new Set(gown.trims.map(({ kind }) => CATALOGUE.trim[kind].label))),
  };
  return Object.entries(facts).filter(([, value]) => value !== '');
}
