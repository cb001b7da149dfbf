import type { LengthUnit } from '../measurement.ts';

const KG_PER_POUND = 0.45359237;
const POUNDS_PER_STONE = 14;

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const POUNDS = '(?:lbs?|pounds?)';
const IN_KILOS = new RegExp(`^${NUMBER} ?(?:kgs?|kilos?|kilograms?)$`);
const IN_POUNDS = new RegExp(`^${NUMBER} ?${POUNDS}$`);
const IN_STONE = new RegExp(`^${NUMBER} ?(?:st|stones?) ?(?:${NUMBER} ?${POUNDS}?)?$`);

/** Kilograms, or null if the text is no weight. A bare number is in kilograms with cm, and in pounds with inches. */
export function readWeight(text: string, unit: LengthUnit): number | null {
  const tidied = text.normalize('NFKC').toLowerCase().replace(',', '.').replace(/\s+/g, ' ').trim();
  const written = /^[\d.]+$/.test(tidied) ? `${tidied} ${unit === 'cm' ? 'kg' : 'lb'}` : tidied;
  const [, stone, extra = 0] = IN_STONE.exec(written) ?? [];
  const pounds = stone ? Number(stone) * POUNDS_PER_STONE + Number(extra) : IN_POUNDS.exec(written)?.[1];
  const kg = Number(IN_KILOS.exec(written)?.[1] ?? Number(pounds) * KG_PER_POUND);
  return Number.isNaN(kg) ? null : Math.round(kg * 10) / 10;
}

export function formatWeight(kg: number, unit: LengthUnit): string {
  return unit === 'cm' ? `${kg} kg` : `${Math.round(kg / KG_PER_POUND)} lb`;
}
