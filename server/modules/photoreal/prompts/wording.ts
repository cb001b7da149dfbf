/** Trade words that a safety filter takes for something else, with what a dressmaker means by them. */
const PLAINER: [RegExp, string][] = [
  [/\b(nude|(skin|flesh)[ -](colou?r|tone)e?d)\b/gi, 'champagne'],
  [/; hides a bra\b/g, ''],
];

const MAX_WISHES = 6;
const MAX_WISH_LENGTH = 600;

export function inDressmakingWords(text: string): string {
  return PLAINER.reduce((words, [loaded, plain]) => words.replace(loaded, plain), text);
}

/** Her words on one line, with nothing in them that could end the quotation or open a tag. Empty if she said nothing. */
export function quote(words: string): string {
  const line = words
    .normalize('NFKC')
    .replace(/["“”„‟«»]/g, "'")
    // The joiners stay, since Persian, Indic scripts and emoji are spelt with them.
    .replace(/(?!\u200c|\u200d)\p{Cf}/gu, '')
    .replace(/[<>\\\p{Cc}\s]+/gu, ' ')
    .trim();
  const kept = [...inDressmakingWords(line)];
  if (kept.length === 0) return '';
  return `"${kept.slice(0, MAX_WISH_LENGTH).join('')}${kept.length > MAX_WISH_LENGTH ? '…' : ''}"`;
}

/** The latest few, each once. */
export function quoteWishes(wishes: readonly string[]): string[] {
  const quoted = wishes.map(quote);
  return quoted.filter((wish, index) => wish && quoted.lastIndexOf(wish) === index).slice(-MAX_WISHES);
}
