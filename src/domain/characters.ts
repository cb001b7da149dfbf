// Firefox before 125 has none.
const segmenter = 'Segmenter' in Intl ? new Intl.Segmenter() : undefined;

/** What people see as characters, up to `limit` of them: a flag, a family emoji or an accented letter is one. */
export function charactersOf(text: string, limit = Number.POSITIVE_INFINITY): string[] {
  const characters: string[] = [];
  for (const part of segmenter?.segment(text) ?? text) {
    if (characters.length >= limit) break;
    characters.push(typeof part === 'string' ? part : part.segment);
  }
  return characters;
}
