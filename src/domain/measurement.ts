export type LengthUnit = 'cm' | 'in';

export const CM_PER_INCH = 2.54;

const NUMBER = String.raw`\d+(?:\.\d+)?`;
/** 34, 34.5, 34 1/2 or 34-1/2. */
const AMOUNT = String.raw`(?:\d+[ -])?\d/[1-9]\d?|${NUMBER}`;
const INCHES = String.raw`(?:"|''|in\.?|ins|inch|inches)`;
const FEET = String.raw`(?:'|ft\.?|foot|feet)`;
const METRES = '(?:m|metres?|meters?)';
const CENTIMETRES = '(?:cms?|centimetres?|centimeters?)';

function amountOf(text = '0'): number {
  const [, whole = 0, over, under] = /^(?:(\d+)[ -])?(\d)\/(\d+)$/.exec(text) ?? [];
  return over ? Number(whole) + Number(over) / Number(under) : Number(text);
}

function feetAndInches(feet: number, inches: number): number | null {
  return inches < 12 ? (feet * 12 + inches) * CM_PER_INCH : null;
}

/** Each way of writing a length, and how its one or two amounts make centimetres. */
const NOTATIONS: readonly [string, (first: number, second: number, unit: LengthUnit) => number | null][] = [
  [`(${AMOUNT})`, (amount, _, unit) => (unit === 'cm' ? amount : amount * CM_PER_INCH)],
  [`(${AMOUNT}) ?${CENTIMETRES}`, (cm) => cm],
  [`(${AMOUNT}) ?${INCHES}`, (inches) => inches * CM_PER_INCH],
  [`(${NUMBER}) ?${METRES}`, (metres) => metres * 100],
  [String.raw`(\d) ?${METRES} ?(\d\d) ?${CENTIMETRES}?`, (metres, cm) => metres * 100 + cm],
  [String.raw`(\d) ?${FEET}(?:[ -]?(${AMOUNT}) ?${INCHES}?)?`, feetAndInches],
  [String.raw`([3-7])[ -](\d\d?)`, feetAndInches],
];

/** Phones curl quotes, half the world writes a decimal comma, and ½ is one character. */
function tidy(text: string): string {
  return text
    .replace(/[¼-¾⅛-⅞]/g, ' $&')
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”″]/g, '"')
    .normalize('NFKC')
    .toLowerCase()
    .replace('⁄', '/')
    .replace(',', '.')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Centimetres, to a millimetre, or null if the text is no length. `unit` applies where she wrote none. */
export function readLength(text: string, unit: LengthUnit): number | null {
  const tidied = tidy(text);
  for (const [pattern, toCm] of NOTATIONS) {
    const match = new RegExp(`^${pattern}$`).exec(tidied);
    if (!match) continue;
    const cm = toCm(amountOf(match[1]), amountOf(match[2]), unit);
    return cm === null ? null : Math.round(cm * 10) / 10;
  }
  return null;
}

const toQuarterInch = (cm: number): number => Math.round((cm / CM_PER_INCH) * 4) / 4;

export function formatLength(cm: number, unit: LengthUnit): string {
  return unit === 'cm' ? `${cm} cm` : `${toQuarterInch(cm)} in`;
}

export function formatHeight(cm: number, unit: LengthUnit): string {
  if (unit === 'cm') return formatLength(cm, unit);
  const inches = toQuarterInch(cm);
  return `${Math.floor(inches / 12)} ft ${inches % 12} in`;
}
