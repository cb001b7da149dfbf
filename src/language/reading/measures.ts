const unit = (cm: number, ...names: string[]): [string, number][] => names.map((name) => [name, cm]);

const CM_PER_UNIT = new Map([
  ...unit(0.1, 'mm'),
  ...unit(1, 'cm', 'cms', 'centimetre', 'centimeter'),
  ...unit(2.54, 'inch'),
  ...unit(30.48, 'ft', 'foot', 'feet'),
  ...unit(91.44, 'yd', 'yds', 'yard'),
  ...unit(100, 'm', 'metre', 'meter', 'mtr'),
]);

const NUMBER_WORDS = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, index): [string, number] => [word, index + 1]),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((word, index): [string, number] => [word, (index + 2) * 10]),
  ['a', 1],
  ['an', 1],
  ['couple', 2],
  ['few', 3],
  ['fifteen', 15],
  ['half', 0.5],
]);

function numberIn(word = ''): number | undefined {
  const [, whole, divisor] = word.replace(',', '.').match(/^(\d+(?:\.\d+)?)(?:\/([1-9]\d*))?$/) ?? [];
  return whole ? Number(whole) / Number(divisor ?? 1) : NUMBER_WORDS.get(word);
}

export function isMeasureWord(word: string): boolean {
  return CM_PER_UNIT.has(word) || numberIn(word) !== undefined;
}

const HALF = 'and a half';

/** A length at the start of these words: "2 m", "half a metre", "two and a half feet", "a metre and a half". */
export function measureAtStart(words: readonly string[]): { cm: number; length: number } | undefined {
  let count = numberIn(words[0]);
  if (count === undefined) return undefined;
  let length = 1;
  const skipHalf = (): number => {
    if (words.slice(length, length + 3).join(' ') !== HALF) return 0;
    length += 3;
    return 0.5;
  };
  count += skipHalf();
  if (words[length] === 'a' || words[length] === 'of') length += 1;
  const cmPerUnit = CM_PER_UNIT.get(words[length] ?? '');
  if (cmPerUnit === undefined) return undefined;
  length += 1;
  count += skipHalf();
  // In "a 2 m long train" the figure is the length.
  if (words[length] === 'long') length += 1;
  return { cm: Math.round(count * cmPerUnit), length };
}
