import { CLOTHS } from '../cut/cloths.ts';
import type { Cut } from '../cut/cut.ts';
import { beltWidth, bowWidth, coverOf, HEM_BAND_CM, WAIST_BAND_CM } from '../cut/trimmings.ts';
import { capeLength, capeSweep, GLOVE_LENGTH_CM, HEADSCARF_CM, veilWidth } from '../cut/yardage.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Field } from '../gown/choices.ts';
import type { Fabric, Trim, TrimPlace } from '../gown/gown.ts';
import { nearestLength, VEIL_LENGTHS } from '../gown/lengths.ts';
import { BODICE_ROWS } from './bodice-details.ts';
import { type Describe, type DesignDetail, row } from './detail-row.ts';
import { cm } from './flats/callouts.ts';
import { SKIRT_ROWS } from './skirt-details.ts';

const layered = (fabric: Fabric, layers: number): string =>
  `${layers > 1 ? `${layers} layers` : 'One layer'}, ${CLOTHS[fabric].isSheer ? 'over a double, opaque lining' : 'lined'}.`;

/** The type holds a row for every choice. */
const ROWS: Record<Field, Describe> = {
  category: () => null,
  ...BODICE_ROWS,
  ...SKIRT_ROWS,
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
