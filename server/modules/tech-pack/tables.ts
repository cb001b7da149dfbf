import { EASE_CM } from '../../../src/domain/cut/body.ts';
import type { Cut } from '../../../src/domain/cut/cut.ts';
import { formatCm, formatInches } from '../../../src/domain/measurements/format.ts';
import { MEASUREMENT_NAMES, MEASUREMENTS } from '../../../src/domain/measurements/list.ts';
import { missingFor } from '../../../src/domain/measurements/needed.ts';
import { formatDay } from '../../../src/domain/orders/dates.ts';
import { billOfMaterials } from '../../../src/domain/tech-pack/bill-of-materials.ts';
import { designDetails } from '../../../src/domain/tech-pack/design-details.ts';
import type { TechPack } from '../../../src/domain/tech-pack/tech-pack.ts';
import { BODY, PAGE, type Sheet, STRONG } from './sheet.ts';

const ROW_HEIGHT = 19;
/** Her notes are easier to read in lines shorter than the page. */
const NOTE_WIDTH = 560;

export function addDetails(sheet: Sheet, cut: Cut): void {
  sheet.newPage();
  sheet.heading(
    'Design details',
    `Finished figures, worked out from her measurements: prove them on a toile. Ease is included (bust ${EASE_CM.bust} cm, waist ${EASE_CM.waist} cm, hip ${EASE_CM.hips} cm), and seam allowances are not.`,
  );
  sheet.table(
    [
      { heading: 'Part', share: 0.12 },
      { heading: 'Choice', share: 0.19 },
      { heading: 'Making', share: 0.69 },
    ],
    designDetails(cut).map(({ part, choice, making }) => [part, choice, making]),
  );
}

export function addMeasurements(sheet: Sheet, { gown, measurements, confirmed }: TechPack): void {
  const missing = missingFor(gown, measurements);
  const rows = MEASUREMENT_NAMES.flatMap((name) => {
    const [{ label, toleranceCm }, value] = [MEASUREMENTS[name], measurements[name]];
    if (value === undefined) return missing.includes(name) ? [[label, 'Not yet taken']] : [];
    return [
      [
        label,
        formatCm(value),
        `± ${formatCm(toleranceCm)}`,
        formatInches(value),
        `± ${formatInches(toleranceCm)}`,
      ],
    ];
  });
  const takenBy = confirmed?.measuredBy ? ` Measured by: ${confirmed.measuredBy}.` : '';
  sheet.heading(
    'Measurements',
    'Of her body, with no ease added. The tolerance is how far the finished gown may differ.',
    (rows.length + 2) * ROW_HEIGHT,
  );
  sheet.paragraph(
    confirmed
      ? `Confirmed by ${confirmed.by} on ${formatDay(confirmed.on)}.${takenBy}`
      : 'Not confirmed. Until they are, every figure in this pack is provisional.',
    STRONG,
  );
  sheet.y += 4;
  sheet.table(
    [
      { heading: 'Measurement', share: 0.22 },
      { heading: 'Centimetres', share: 0.13, isFigure: true },
      { heading: 'Tolerance', share: 0.12, isFigure: true },
      { heading: 'Inches', share: 0.16, isFigure: true },
      { heading: 'Tolerance', share: 0.12, isFigure: true },
      { heading: 'Checked', share: 0.25, isFigure: true },
    ],
    rows,
  );
}

export function addMaterials(sheet: Sheet, cut: Cut): void {
  const rows = billOfMaterials(cut).map(({ item, use, specification, quantity }) => [
    item,
    use,
    specification,
    quantity,
  ]);
  sheet.heading(
    'Bill of materials',
    'Lengths allow for seams, hems and waste at the widths given. Check them against your lay before you buy.',
    (rows.length + 1) * ROW_HEIGHT,
  );
  sheet.table(
    [
      { heading: 'Item', share: 0.27 },
      { heading: 'For', share: 0.24 },
      { heading: 'Specification', share: 0.37 },
      { heading: 'Quantity', share: 0.12, isFigure: true },
    ],
    rows,
  );
}

export function addNotes(sheet: Sheet, { notes, unknownWords }: TechPack): void {
  const unknown = {
    heading: 'Words that the pictures and drawings do not show: ask her about these',
    text: unknownWords.map((words) => `“${words}”`).join(', '),
  };
  const written = [...notes, unknown].filter(({ text }) => text.trim());
  if (written.length === 0) return;
  sheet.heading('In her words');
  for (const { heading, text } of written) {
    sheet.makeRoom(44);
    sheet.paragraph(heading, STRONG);
    sheet.paragraph(text.trim().replace(/\n\s*\n/g, '\n\n'), BODY, PAGE.left, NOTE_WIDTH);
    sheet.y += 9;
  }
}
