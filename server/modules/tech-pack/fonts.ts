import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export type Weight = 400 | 600;

/**
 * Noto has Chinese, kana and Vietnamese. Cormorant adds letters such as Ł and ş, enlarged to stand as tall as Noto's.
 * PDFKit cannot subset WOFF2, which rules out Inter.
 */
const FACES = [
  { family: 'noto-sans-sc', weights: { 400: 400, 600: 600 }, scale: 1 },
  { family: 'cormorant-garamond', weights: { 400: 600, 600: 700 }, scale: 1.22 },
] as const;

export interface FontFile {
  path: string;
  scale: number;
}

/** Each face is shipped in subsets. The Latin one is listed last, and is the one to try first. */
const SUBSETS = FACES.flatMap((face) =>
  Object.entries<string>(require(`@fontsource/${face.family}/unicode.json`))
    .reverse()
    .map(([subset, ranges]) => ({
      ...face,
      subset: subset.replace(/[[\]]/g, ''),
      claims: new RegExp(`[${ranges.replace(/(?:U\+)?([0-9a-f]+),?/gi, '\\u{$1}')}]`, 'u'),
    })),
);

/** The files that claim a character. Some claim more than they hold, so each must be asked. */
export function* filesClaiming(character: string, weight: Weight): Generator<FontFile> {
  for (const { family, subset, weights, scale, claims } of SUBSETS) {
    if (claims.test(character))
      yield {
        path: require.resolve(
          `@fontsource/${family}/files/${family}-${subset}-${weights[weight]}-normal.woff`,
        ),
        scale,
      };
  }
}
