import type { Cut } from '../../../src/domain/cut/cut.ts';
import { isOnePiece } from '../../../src/domain/cut/trimmings.ts';
import { CATALOGUE } from '../../../src/domain/gown/catalogue.ts';
import { accessoryFlats } from '../../../src/domain/tech-pack/flats/accessory-flats.ts';
import {
  CALLOUT_INK,
  type Drawing,
  FILLS,
  lines,
  type Mark,
  PENS,
  shapes,
} from '../../../src/domain/tech-pack/flats/drawing.ts';
import { bodiceFlats, gownFlats } from '../../../src/domain/tech-pack/flats/gown-flats.ts';
import { TRIM_SIGNS } from '../../../src/domain/tech-pack/flats/trims.ts';
import { FULL_WIDTH, PAGE, type Sheet, SMALL, STRONG } from './sheet.ts';

const KEY_HEIGHT = 30;
const CAPTION_HEIGHT = 18;

function paint({ document }: Sheet, { path, pen, fill }: Mark, textSize: number): void {
  const { colour, width, dash } = PENS[pen];
  const [on, off] = dash.map((length) => (length * textSize) / 10);
  document
    .save()
    .lineJoin('round')
    .lineCap('round')
    .lineWidth((width * textSize) / 10);
  if (on) document.dash(on, { space: off });
  document
    .strokeColor(colour)
    .fillColor(FILLS[fill ?? 'cloth'])
    .path(path);
  if (fill) document.fillAndStroke();
  else document.stroke();
  document.restore();
}

function place(sheet: Sheet, drawing: Drawing, x: number, y: number, scale: number): void {
  const { document, type } = sheet;
  const { marks, labels, textSize } = drawing;
  document.save().translate(x, y).scale(scale);
  for (const mark of marks) paint(sheet, mark, textSize);
  for (const { at, text, anchor, isUpright } of labels) {
    document
      .save()
      .translate(...at)
      .rotate(isUpright ? -90 : 0);
    type.write(text, 0, 0, { size: textSize, colour: CALLOUT_INK }, anchor);
    document.restore();
  }
  document.restore();
}

/** Side by side, with text of one size, and so at one scale where they are views of one thing. */
function placeRow(sheet: Sheet, drawings: Drawing[], areLevel: boolean): void {
  const height = PAGE.bottom - sheet.y - KEY_HEIGHT - CAPTION_HEIGHT;
  const highest = Math.min(...drawings.map(({ box }) => box.top));
  const topOf = ({ box }: Drawing): number => (areLevel ? highest : box.top);
  const widths = drawings.map(({ box, textSize }) => (box.right - box.left) / textSize);
  const total = widths.reduce((sum, width) => sum + width);
  const tallest = Math.max(
    ...drawings.map((drawing) => (drawing.box.bottom - topOf(drawing)) / drawing.textSize),
  );
  const points = Math.min((FULL_WIDTH - 10 * drawings.length) / total, height / tallest, 11);
  const gap = (FULL_WIDTH - total * points) / drawings.length;
  let left = PAGE.left + gap / 2;
  for (const drawing of drawings) {
    const { box, textSize, title } = drawing;
    const scale = points / textSize;
    sheet.type.write(
      title,
      left + (areLevel ? -box.left : (box.right - box.left) / 2) * scale,
      sheet.y + 10,
      STRONG,
      'middle',
    );
    place(sheet, drawing, left - box.left * scale, sheet.y + CAPTION_HEIGHT - topOf(drawing) * scale, scale);
    left += (box.right - box.left) * scale + gap;
  }
}

function drawKey(sheet: Sheet, { gown }: Cut): void {
  const swatch = [
    [-2, -1],
    [2, -1],
    [2, 1],
    [-2, 1],
  ] as const;
  const kinds = new Set(gown.trims.map(({ kind }) => kind));
  const entries: [string, Mark][] = [
    ...(Object.keys(PENS) as Mark['pen'][]).flatMap((pen): [string, Mark][] => {
      const { meaning } = PENS[pen];
      return meaning
        ? [
            [
              meaning,
              lines(pen, [
                [-2, 0],
                [2, 0],
              ]),
            ],
          ]
        : [];
    }),
    ['Wrong side', shapes('fold', 'inside', swatch)],
    ['Sheer', shapes('fold', 'sheer', swatch)],
    ...[...kinds].flatMap((kind): [string, Mark][] =>
      isOnePiece(kind) ? [] : [[CATALOGUE.trim[kind].label, lines('trim', ...TRIM_SIGNS[kind])]],
    ),
  ];
  let [x, y]: [number, number] = [PAGE.left, PAGE.bottom - 10];
  for (const [words, mark] of entries) {
    const width = 34 + sheet.type.widthOf(words, SMALL);
    if (x + width > PAGE.right) [x, y] = [PAGE.left, y + 13];
    sheet.document
      .save()
      .translate(x + 8, y - 3)
      .scale(4);
    paint(sheet, mark, 2.4);
    sheet.document.restore();
    sheet.type.write(words, x + 20, y, SMALL);
    x += width;
  }
}

export function addDrawings(sheet: Sheet, cut: Cut): void {
  const train = cut.skirt.train > 0 ? ' The train is drawn foreshortened.' : '';
  const pages: [title: string, lead: string, drawings: Drawing[], areLevel: boolean][] = [
    [
      'Line drawings',
      `Finished figures, with ease. Girths are all round; CF and CB lengths are along the cloth at centre front and back.${train} Work from the figures, not the scale.`,
      gownFlats(cut),
      true,
    ],
    [
      'Bodice',
      'The hollow is the notch between her collarbones, and the nape the bone at the base of her neck. ',
      bodiceFlats(cut),
      true,
    ],
    ['Separate pieces', 'Each at a scale of its own.', accessoryFlats(cut), false],
  ];
  for (const [title, lead, drawings, areLevel] of pages.filter(([, , { length }]) => length > 0)) {
    sheet.newPage();
    sheet.heading(title, lead);
    placeRow(sheet, drawings, areLevel);
    if (areLevel) drawKey(sheet, cut);
  }
}
