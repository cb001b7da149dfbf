import { isObject } from '../sync/same-json.ts';
import { type PriceBook, priceBookSchema } from './price-book.ts';

/** A starting point for the operator, and no survey of any market. Staff replace it at /admin/price-book. */
export const STARTING_BOOK: PriceBook = {
  fabrics: {
    satin: { centsPerMetre: 2800, sourcingDays: 7, isPremium: false },
    mikado: { centsPerMetre: 6500, sourcingDays: 14, isPremium: true },
    charmeuse: { centsPerMetre: 3200, sourcingDays: 7, isPremium: false },
    crepe: { centsPerMetre: 2400, sourcingDays: 7, isPremium: false },
    chiffon: { centsPerMetre: 1400, sourcingDays: 7, isPremium: false },
    organza: { centsPerMetre: 1600, sourcingDays: 7, isPremium: false },
    tulle: { centsPerMetre: 1000, sourcingDays: 7, isPremium: false },
    taffeta: { centsPerMetre: 2200, sourcingDays: 7, isPremium: false },
    velvet: { centsPerMetre: 5500, sourcingDays: 14, isPremium: true },
    brocade: { centsPerMetre: 7000, sourcingDays: 21, isPremium: true },
    sequin: { centsPerMetre: 4500, sourcingDays: 14, isPremium: false },
    lace: { centsPerMetre: 4800, sourcingDays: 14, isPremium: false },
  },
  supplies: { lining: 800, interlining: 1400, petticoat: 400, illusion: 1200, stretch: 2000 },
  trims: {
    beads: { cents: 16000, hours: 45 },
    sequins: { cents: 8000, hours: 22 },
    crystals: { cents: 42000, hours: 35 },
    pearls: { cents: 18000, hours: 25 },
    embroidery: { cents: 9000, hours: 40 },
    lace: { cents: 11000, hours: 14 },
    flowers: { cents: 12000, hours: 18 },
    feathers: { cents: 22000, hours: 10 },
    bow: { cents: 2500, hours: 2 },
    belt: { cents: 2000, hours: 1.5 },
    glitter: { cents: 2500, hours: 1 },
  },
  notionsCents: 4500,
  hourlyCents: 2200,
  hoursPerMetre: 0.35,
  hours: {
    category: { wedding: 14, evening: 8, cocktail: 5 },
    silhouette: {
      'ball-gown': 24,
      'a-line': 16,
      'fit-and-flare': 19,
      trumpet: 20,
      mermaid: 22,
      sheath: 13,
      column: 12,
      slip: 10,
      empire: 12,
      shift: 8,
    },
    neckline: {
      sweetheart: 3,
      straight: 2,
      v: 1.5,
      plunge: 3,
      scoop: 1,
      square: 1.5,
      bateau: 1,
      jewel: 1,
      high: 2,
      mandarin: 3,
      halter: 2.5,
      'off-shoulder': 4,
      'one-shoulder': 3,
      cowl: 2.5,
      illusion: 5,
      'queen-anne': 4,
    },
    sleeveShape: { fitted: 3, puff: 4, bishop: 5, bell: 3.5, flutter: 3 },
    waist: { natural: 0, empire: 0, dropped: 1, basque: 3 },
    back: { closed: 0, v: 0.5, scoop: 0.5, low: 2, keyhole: 1.5, illusion: 4 },
    closure: { zip: 1, buttons: 4, 'lace-up': 3.5 },
    treatment: { plain: 0, gathered: 1.5, pleated: 4, tiered: 6, ruffled: 10, ruched: 6 },
    cape: { elbow: 3, floor: 5 },
    gloves: { wrist: 3, elbow: 3.5, opera: 4 },
    extra: { train: 2, slit: 1, pockets: 1, overskirt: 6, veil: 1.5, headscarf: 1 },
  },
  spreadPercent: 12,
  queueDays: 35,
  hoursPerWeek: 15,
  shippingDays: 10,
  fittingDays: 30,
  rushFeePercent: 25,
  rushSavesPercent: 45,
};

function over(start: unknown, stored: unknown): unknown {
  if (!isObject(start) || !isObject(stored)) return stored ?? start;
  return Object.fromEntries(Object.entries(start).map(([key, value]) => [key, over(value, stored[key])]));
}

/** Opens a stored book. An option that the catalogue has gained since takes its starting price. */
export function openBook(stored: unknown): PriceBook {
  return priceBookSchema.parse(over(STARTING_BOOK, stored));
}
