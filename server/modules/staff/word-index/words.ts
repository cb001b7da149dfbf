const LONGEST = 20;

/** Chinese, Japanese and Korean names have no spaces, so each of their characters is a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** A text's words as the index holds them: in a to z and digits alone, which every collation puts in one order. */
export function wordsIn(text: string): string[] {
  const plain = text.normalize().replace(UNSPACED, ' $& ').normalize('NFD').replace(/\p{M}/gu, '');
  // By way of capitals, so that both of Greek's small sigmas become one.
  const words = plain.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const spell = (letter: string): string => letter.codePointAt(0)?.toString(36) ?? '';
  const spelt = words.map((word) => word.replace(/[^A-Z0-9]/gu, spell).toLowerCase());
  return [...new Set(spelt.map((word) => word.slice(0, LONGEST)))];
}

/** The last word that can begin with this one. */
export function lastWithPrefix(word: string): string {
  return word.padEnd(LONGEST, 'z');
}
