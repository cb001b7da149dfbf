import { CLOTHS } from '../cut/cloths.ts';
import type { Size } from '../cut/size.ts';
import { isOnePiece } from '../cut/trimmings.ts';
import { CATALOGUE } from '../gown/catalogue.ts';
import type { Choices } from '../gown/choices.ts';
import type { Fabric, Gown, Trim } from '../gown/gown.ts';
import { TRAIN_LENGTHS } from '../gown/lengths.ts';
import { resolveGown } from '../gown/resolve-gown.ts';
import { estimate } from './estimate.ts';
import type { PriceBook } from './price-book.ts';

interface Idea {
  label: string;
  /** In the shape that the editor's controls give. */
  change: { choices?: Partial<Choices>; finish?: { trims: Trim[] } };
}

export interface Saving extends Idea {
  /** The gown's estimate less that of the changed gown, in US cents. */
  cents: number;
}

/** The fabrics that come closest in look and hang. */
const ALIKE: Record<Fabric, readonly Fabric[]> = {
  satin: ['taffeta', 'crepe'],
  mikado: ['satin', 'taffeta'],
  charmeuse: ['crepe', 'satin'],
  crepe: ['satin', 'charmeuse'],
  chiffon: ['crepe'],
  organza: ['tulle', 'chiffon'],
  tulle: ['organza', 'chiffon'],
  taffeta: ['satin'],
  velvet: ['crepe', 'satin'],
  brocade: ['satin', 'taffeta'],
  sequin: ['charmeuse', 'satin'],
  lace: ['tulle', 'chiffon'],
};

const LEAST_SHARE = 0.01;
const MOST_SHOWN = 4;

function otherFabrics({ fabrics: { bodice, skirt } }: Gown): Idea[] {
  return ALIKE[skirt].map((fabric) => {
    // Lace on a bodice costs little, and is what people see.
    const isWhole = bodice === skirt && !CLOTHS[skirt].isSheer;
    const { label, phrase } = CATALOGUE.fabric[fabric];
    return {
      label: isWhole ? `${label} in place of ${CATALOGUE.fabric[skirt].phrase}` : `A skirt of ${phrase}`,
      change: { choices: { skirtFabric: fabric, ...(isWhole && { bodiceFabric: fabric }) } },
    };
  });
}

function lessOf(trim: Trim, { trims }: Gown): Idea[] {
  const { label, phrase } = CATALOGUE.trim[trim.kind];
  const place = CATALOGUE.trimPlace[trim.where].phrase;
  const becomes = (words: string, ...next: Trim[]): Idea => ({
    label: words,
    change: { finish: { trims: trims.flatMap((each) => (each === trim ? next : [each])) } },
  });
  if (isOnePiece(trim.kind)) return [becomes(`No ${label.toLowerCase()}`)];
  if (trim.where === 'all-over')
    return [becomes(`${label} on the bodice only`, { ...trim, where: 'bodice' })];
  if (trim.density > 0.25) return [becomes(`Lighter ${phrase} ${place}`, { ...trim, density: 0.25 })];
  return [becomes(`No ${phrase} ${place}`)];
}

/** Each group is one idea, with the ways to do it in order of how little they change. */
function ideasFor(gown: Gown): Idea[][] {
  const { skirt, trainCm } = gown;
  const shorter = TRAIN_LENGTHS.findLast(({ cm }) => cm <= trainCm / 2);
  const when = (applies: unknown, label: string, choices: Partial<Choices>): Idea[] =>
    applies ? [{ label, change: { choices } }] : [];
  return [
    otherFabrics(gown),
    ...gown.trims.map((trim) => lessOf(trim, gown)),
    when(trainCm, shorter ? `A ${shorter.label.toLowerCase()} train (${shorter.cm} cm)` : 'No train', {
      trainCm: shorter?.cm ?? 0,
    }),
    when(skirt.fullness > 0.25, 'A little less fullness', {
      fullness: Math.max(skirt.fullness - 0.25, 0.25),
    }),
    when(skirt.treatment !== 'plain', `A plain skirt, not ${CATALOGUE.treatment[skirt.treatment].phrase}`, {
      treatment: 'plain',
    }),
    when(gown.silhouette === 'ball-gown', 'An A-line in place of a ball gown', { silhouette: 'a-line' }),
    when(skirt.overskirt, 'No overskirt', { overskirt: false }),
    when(gown.closure !== 'zip', 'A concealed zip', { closure: 'zip' }),
    // Sleeves, a cape and a headscarf may be there for cover, so none is ever suggested away.
    when(gown.veilCm, 'No veil', { veilCm: 0 }),
    when(gown.gloves, 'No gloves', { gloves: 'none' }),
  ];
}

/** What would lower the estimate most. Each changes only what it says, and is priced by estimating again. */
export function savingsFor(gown: Gown, size: Size, book: PriceBook): Saving[] {
  const now = estimate(gown, size, book).cents;
  const priced = (idea: Idea): Saving[] => {
    const changed = resolveGown({ ...gown, ...idea.change.finish }, idea.change.choices);
    const cents = now - estimate(changed.gown, size, book).cents;
    return changed.adjustments.length === 0 && cents > now * LEAST_SHARE ? [{ ...idea, cents }] : [];
  };
  return ideasFor(gown)
    .flatMap((ways) => ways.flatMap(priced).slice(0, 1))
    .sort((one, other) => other.cents - one.cents)
    .slice(0, MOST_SHOWN);
}
