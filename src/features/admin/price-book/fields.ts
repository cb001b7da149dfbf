import { CLOTHS, SUPPLY_LABELS } from '../../../domain/cut/cloths.ts';
import { isOnePiece } from '../../../domain/cut/trimmings.ts';
import { CATALOGUE } from '../../../domain/gown/catalogue.ts';
import { FABRICS, TRIM_KINDS } from '../../../domain/gown/gown.ts';
import type { Extra, Measure, PriceBook } from '../../../domain/pricing/price-book.ts';
import { STARTING_BOOK } from '../../../domain/pricing/starting-book.ts';

export interface BookField {
  /** As `entriesOf` gives it. */
  path: string;
  /** In full, such as 'Satin: a metre'. */
  name: string;
  measure: Measure | 'mark';
}

/** A table with a heading for each column, or with none where each row is one figure. */
export interface BookGroup {
  title: string;
  columns: string[];
  rows: { label: string; note?: string; fields: BookField[] }[];
}

function figures(title: string, rows: [path: string, label: string, measure: Measure][]): BookGroup {
  return {
    title,
    columns: [],
    rows: rows.map(([path, label, measure]) => ({
      label,
      fields: [{ path, name: `${title}: ${label}`, measure }],
    })),
  };
}

const EXTRA_LABELS: Record<Extra, { label: string }> = {
  train: { label: 'Train' },
  slit: { label: 'Slit' },
  pockets: { label: 'Pockets' },
  overskirt: { label: 'Overskirt' },
  veil: { label: 'Veil' },
  headscarf: { label: 'Headscarf' },
};

const HOUR_TABLES: Record<
  keyof PriceBook['hours'],
  [title: string, labels: Record<string, { label: string }>]
> = {
  category: ['occasion', CATALOGUE.category],
  silhouette: ['silhouette', CATALOGUE.silhouette],
  neckline: ['neckline', CATALOGUE.neckline],
  sleeveShape: ['pair of sleeves', CATALOGUE.sleeveShape],
  waist: ['waist', CATALOGUE.waist],
  back: ['back', CATALOGUE.back],
  closure: ['closure', CATALOGUE.closure],
  treatment: ['skirt', CATALOGUE.treatment],
  cape: ['cape', CATALOGUE.cape],
  gloves: ['gloves', CATALOGUE.gloves],
  extra: ['extra', EXTRA_LABELS],
};

export const BOOK_GROUPS: BookGroup[] = [
  figures('Rates', [
    ['hourlyCents', 'An hour of work', 'rate'],
    ['hoursPerMetre', 'Sewing for each metre', 'hours'],
    ['notionsCents', 'Notions for a gown', 'cents'],
    ['spreadPercent', 'Range, to each side', 'share'],
  ]),
  figures('Time', [
    ['queueDays', 'Wait before work starts', 'days'],
    ['hoursPerWeek', 'Work on a gown each week', 'pace'],
    ['shippingDays', 'Shipping', 'days'],
    ['fittingDays', 'Left for her fittings', 'days'],
    ['rushFeePercent', 'Rush adds', 'percent'],
    ['rushSavesPercent', 'Rush saves (0 for no rush)', 'share'],
  ]),
  {
    title: 'Fabrics',
    columns: ['A metre', 'To source', 'Premium'],
    rows: FABRICS.map((fabric) => {
      const { label } = CATALOGUE.fabric[fabric];
      return {
        label,
        note: `${CLOTHS[fabric].widthCm} cm wide`,
        fields: [
          { path: `fabrics.${fabric}.centsPerMetre`, name: `${label}: a metre`, measure: 'cents' },
          { path: `fabrics.${fabric}.sourcingDays`, name: `${label}: to source`, measure: 'days' },
          { path: `fabrics.${fabric}.isPremium`, name: `${label}: premium`, measure: 'mark' },
        ],
      };
    }),
  },
  figures(
    'Other cloth, a metre',
    Object.entries(SUPPLY_LABELS).map(([supply, label]) => [`supplies.${supply}`, label, 'cents']),
  ),
  {
    title: 'Trims',
    columns: ['Materials', 'Work'],
    rows: TRIM_KINDS.map((kind) => {
      const { label } = CATALOGUE.trim[kind];
      return {
        label,
        note: isOnePiece(kind) ? 'each' : 'a full square metre',
        fields: [
          { path: `trims.${kind}.cents`, name: `${label}: materials`, measure: 'cents' },
          { path: `trims.${kind}.hours`, name: `${label}: work`, measure: 'hours' },
        ],
      };
    }),
  },
  ...Object.entries(HOUR_TABLES).map(([table, [title, labels]]) =>
    figures(
      `Hours by ${title}`,
      Object.keys(STARTING_BOOK.hours[table as keyof PriceBook['hours']]).map((key) => [
        `hours.${table}.${key}`,
        labels[key]?.label ?? key,
        'hours',
      ]),
    ),
  ),
];

export const BOOK_FIELDS: BookField[] = BOOK_GROUPS.flatMap(({ rows }) =>
  rows.flatMap(({ fields }) => fields),
);
