const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Unions, and codes kept for testing. */
const NOT_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

/** Names by code, in alphabetical order, as this browser knows them. */
export function listCountries(): Record<string, string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const countries = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    // A code that has been replaced, such as UK, reads back as its successor.
    .filter((code) => !NOT_COUNTRIES.includes(code) && new Intl.Locale(`und-${code}`).region === code)
    .map((code): [string, string] => [code, names.of(code) ?? ''])
    .filter(([, name]) => name);
  return Object.fromEntries(countries.sort(([, one], [, other]) => one.localeCompare(other, 'en')));
}
