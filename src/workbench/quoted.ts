const list = new Intl.ListFormat('en-GB');

/** “one”, “two” and “three”. */
export const quoted = (words: readonly string[]): string => list.format(words.map((word) => `“${word}”`));
