import type { ColourName } from '../domain/gown/colours.ts';
import { changedDetails, type Detail } from '../domain/gown/details.ts';
import type { Category, Fabric, Gown, Neckline, Silhouette } from '../domain/gown/gown.ts';
import { type Reading, readGown } from './read-gown.ts';
import { choose, cloth, colour, leaning, trim, type Wish } from './wishes.ts';

const look = (name: ColourName, fabric: Fabric, shape: Silhouette, neck: Neckline, ...more: Wish[]): Wish[] =>
  leaning(colour(name), cloth(fabric), choose('silhouette', shape), choose('neckline', neck), ...more);

const LONG_SLEEVES = choose('sleeveLength', 'long');
const CAP_SLEEVES = choose('sleeveLength', 'cap');

/** Ways to fill in what she left unsaid. Her own moods outrank them. */
const LOOKS: Record<Category, readonly Wish[][]> = {
  wedding: [
    look('ivory', 'lace', 'trumpet', 'v', LONG_SLEEVES),
    look('natural-white', 'mikado', 'ball-gown', 'off-shoulder', trim(['belt'])),
    look('champagne', 'tulle', 'a-line', 'illusion', trim(['pearls'])),
    look('natural-white', 'crepe', 'fit-and-flare', 'square', CAP_SLEEVES),
  ],
  evening: [
    look('burgundy', 'velvet', 'mermaid', 'off-shoulder', LONG_SLEEVES),
    look('navy', 'chiffon', 'a-line', 'one-shoulder', trim(['belt'])),
    look('black', 'crepe', 'sheath', 'halter', trim(['crystals'])),
    look('red', 'mikado', 'ball-gown', 'square', CAP_SLEEVES),
  ],
  cocktail: [
    look('navy', 'lace', 'sheath', 'bateau', LONG_SLEEVES),
    look('red', 'mikado', 'a-line', 'off-shoulder', trim(['belt'])),
    look('blush', 'tulle', 'ball-gown', 'sweetheart', trim(['pearls'])),
    look('emerald', 'charmeuse', 'slip', 'cowl'),
  ],
};

/** How much a difference shows from the front. A take with none of these would look like the first. */
const STRIKING: Partial<Record<Detail, number>> = {
  silhouette: 4,
  colour: 2,
  skirtFabric: 2,
  sleeveLength: 2,
  neckline: 1,
  trims: 1,
};

const TAKES = 2;

const distance = (one: Gown, other: Gown): number =>
  changedDetails(one, other).reduce((sum, detail) => sum + (STRIKING[detail] ?? 0), 0);

/** Up to two more readings of her words, as unlike the first and each other as her words allow. */
export function otherTakes(text: string, options: { category: Category; fabric?: Fabric }): Reading[] {
  const first = readGown(text, options);
  // Sleeves would hide the straps she asked for.
  const fixed: Detail[] = first.asked.includes('straps') ? [...first.asked, 'sleeveLength'] : first.asked;
  const candidates = LOOKS[options.category]
    .map((each) => (fixed.includes('trims') ? each.filter(({ type }) => type !== 'trim') : each))
    .map((each) => readGown(text, { ...options, look: each }))
    .filter(({ gown }) => !changedDetails(first.gown, gown).some((detail) => fixed.includes(detail)));

  const takes: Reading[] = [];
  const novelty = ({ gown }: Reading): number =>
    Math.min(...[first, ...takes].map((shown) => distance(shown.gown, gown)));
  while (takes.length < TAKES) {
    const [best] = candidates.toSorted((a, b) => novelty(b) - novelty(a));
    if (!best || novelty(best) === 0) break;
    takes.push(best);
  }
  return takes;
}
