import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export type Weight = 400 | 600;

/**
 * Each face is shipped in subsets. Noto has Chinese, kana and Vietnamese, and Cormorant adds letters such as Ł and ş.
 * PDFKit cannot subset WOFF2, which rules out Inter.
 */
const FACES: { name: string; file: (subset: string, weight: Weight) => string }[] = [
  {
    name: '@fontsource/noto-sans-sc',
    file: (subset, weight) => `noto-sans-sc-${subset}-${weight}-normal.woff`,
  },
  {
    name: '@fontsource/cormorant-garamond',
    file: (subset) => `cormorant-garamond-${subset}-700-normal.woff`,
  },
];

interface Subset {
  path(weight: Weight): string;
  ranges: number[][];
}

const SUBSETS: Subset[] = FACES.flatMap(({ name, file }) => {
  const listed: Record<string, string> = JSON.parse(
    readFileSync(require.resolve(`${name}/unicode.json`), 'utf8'),
  );
  // The Latin subset is listed last, and is the one to try first.
  return Object.entries(listed)
    .reverse()
    .map(([subset, ranges]) => ({
      path: (weight) => require.resolve(`${name}/files/${file(subset.replace(/[[\]]/g, ''), weight)}`),
      ranges: ranges.split(',').map((range) =>
        range
          .replace('U+', '')
          .split('-')
          .map((hex) => Number.parseInt(hex, 16)),
      ),
    }));
});

/** The files that claim a character. Some claim more than they hold, so each must be asked. */
export function* filesClaiming(codePoint: number, weight: Weight): Generator<string> {
  for (const { path, ranges } of SUBSETS) {
    if (ranges.some(([first = 0, last = first]) => codePoint >= first && codePoint <= last))
      yield path(weight);
  }
}
