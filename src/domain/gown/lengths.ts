import { type Named, words } from './option.ts';

export interface NamedLength extends Named {
  cm: number;
}

/** Fabric lying on the floor behind the hem, shortest first. */
export const TRAIN_LENGTHS: readonly NamedLength[] = [
  {
    label: 'Sweep',
    cm: 20,
    synonyms: words('sweep'),
    qualifiers: words('brush, short, small, little, tiny, slight, subtle, mini'),
  },
  { label: 'Puddle', cm: 35, synonyms: words('puddle'), qualifiers: words('pooling') },
  { label: 'Court', cm: 45, synonyms: words('court length'), qualifiers: words('court') },
  {
    label: 'Chapel',
    cm: 90,
    synonyms: words('chapel length'),
    qualifiers: words('chapel, medium, mid length, watteau, panel'),
  },
  { label: 'Semi-cathedral', cm: 135, synonyms: words('semi cathedral'), qualifiers: words('semi') },
  {
    label: 'Cathedral',
    cm: 180,
    synonyms: words('cathedral length'),
    qualifiers: words('cathedral, long, big, dramatic, sweeping, grand'),
  },
  {
    label: 'Royal',
    cm: 300,
    synonyms: words('monarch, royal length'),
    qualifiers: words('royal, huge, massive, enormous, giant, longest, epic'),
  },
];

/** From the comb, shortest first. */
export const VEIL_LENGTHS: readonly NamedLength[] = [
  { label: 'Birdcage', cm: 20, synonyms: words('bird cage'), qualifiers: words('tiny, mini') },
  {
    label: 'Shoulder',
    cm: 55,
    synonyms: words('flyaway'),
    qualifiers: words('shoulder, shoulder length, short, small, little'),
  },
  { label: 'Blusher', cm: 75, synonyms: words('blusher'), qualifiers: words('face') },
  { label: 'Elbow', cm: 80, synonyms: [], qualifiers: words('elbow, elbow length, waist length') },
  { label: 'Fingertip', cm: 105, synonyms: words('finger tip'), qualifiers: words('medium, mid length') },
  { label: 'Waltz', cm: 145, synonyms: [], qualifiers: words('waltz, ballet, ballet length, knee length') },
  { label: 'Floor', cm: 190, synonyms: [], qualifiers: words('floor, floor length, full length') },
  { label: 'Chapel', cm: 230, synonyms: [], qualifiers: words('chapel, chapel length') },
  {
    label: 'Cathedral',
    cm: 285,
    synonyms: [],
    qualifiers: words('cathedral, cathedral length, long, big, dramatic'),
  },
  { label: 'Royal', cm: 360, synonyms: [], qualifiers: words('royal, royal length, huge, massive, longest') },
];

/** The trade name closest to a length. */
export function nearestLength(lengths: readonly NamedLength[], cm: number): NamedLength {
  return lengths.reduce((best, length) =>
    Math.abs(length.cm - cm) < Math.abs(best.cm - cm) ? length : best,
  );
}
