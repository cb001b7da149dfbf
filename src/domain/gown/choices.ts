import type { Cape, Gloves, Gown } from './gown.ts';

/** A gown's cut and cloth as flat fields, so that one rule or control can address any of them. */
export interface Choices {
  category: Gown['category'];
  silhouette: Gown['silhouette'];
  hem: Gown['hem'];
  skirtFabric: Gown['fabrics']['skirt'];
  bodiceFabric: Gown['fabrics']['bodice'];
  sleeveLength: Gown['sleeves']['length'];
  sleeveShape: Gown['sleeves']['shape'];
  sheerSleeves: boolean;
  neckline: Gown['neckline'];
  straps: Gown['straps'];
  waist: Gown['waist'];
  back: Gown['back'];
  closure: Gown['closure'];
  trainCm: number;
  veilCm: number;
  treatment: Gown['skirt']['treatment'];
  fullness: number;
  slit: Gown['skirt']['slit'];
  pockets: boolean;
  overskirt: boolean;
  cape: Cape | 'none';
  gloves: Gloves | 'none';
  headscarf: boolean;
}

export type Field = keyof Choices;
export type Value = Choices[Field];

/** The rest of a gown, which no rule constrains. */
export type Finish = Pick<Gown, 'colour' | 'trims' | 'lining' | 'pattern'>;

export function toChoices(gown: Gown): Choices {
  const { category, silhouette, neckline, straps, waist, back, closure, hem, trainCm, veilCm } = gown;
  const { sleeves, fabrics, cape = 'none', gloves = 'none', headscarf = false } = gown;
  const { treatment, fullness, slit, pockets, overskirt } = gown.skirt;
  return {
    category,
    silhouette,
    neckline,
    straps,
    waist,
    back,
    closure,
    hem,
    trainCm,
    veilCm,
    treatment,
    fullness,
    slit,
    pockets,
    overskirt,
    cape,
    gloves,
    headscarf,
    sleeveLength: sleeves.length,
    sleeveShape: sleeves.shape,
    sheerSleeves: sleeves.sheer,
    bodiceFabric: fabrics.bodice,
    skirtFabric: fabrics.skirt,
  };
}

export function toGown(choices: Choices, { colour, trims, lining, pattern }: Finish): Gown {
  const { category, silhouette, neckline, straps, waist, back, closure, hem, trainCm, veilCm } = choices;
  const { treatment, fullness, slit, pockets, overskirt, cape, gloves, headscarf } = choices;
  return {
    version: 1,
    category,
    silhouette,
    neckline,
    sleeves: { length: choices.sleeveLength, shape: choices.sleeveShape, sheer: choices.sheerSleeves },
    straps,
    waist,
    back,
    closure,
    hem,
    trainCm,
    veilCm,
    skirt: { treatment, fullness, slit, pockets, overskirt },
    fabrics: { bodice: choices.bodiceFabric, skirt: choices.skirtFabric },
    colour,
    trims,
    ...(lining && { lining }),
    ...(cape !== 'none' && { cape }),
    ...(gloves !== 'none' && { gloves }),
    ...(headscarf && { headscarf }),
    ...(pattern && { pattern }),
  };
}
