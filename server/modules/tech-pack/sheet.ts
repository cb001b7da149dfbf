import { INK, type Style, Typesetter } from './typesetter.ts';

/** A4 on its side, in points. */
export const PAGE = { width: 841.89, height: 595.28, left: 40, right: 801.89, top: 62, bottom: 548 } as const;
export const FULL_WIDTH = PAGE.right - PAGE.left;

export const MUTED = '#57534e';
export const RULE = '#d6d3d1';
export const BODY: Style = { size: 9 };
export const SMALL: Style = { size: 8, colour: MUTED };
export const STRONG: Style = { size: 9, weight: 600 };
const LEADING = 1.45;
const CELL_PADDING = 3.2;

export interface Column {
  heading: string;
  /** A share of the page's width. */
  share: number;
  isFigure?: true;
}

/** The pages of a pack, written from the top down. What does not fit goes on to a new page. */
export class Sheet {
  readonly document: PDFKit.PDFDocument;
  readonly type: Typesetter;
  y: number = PAGE.top;

  constructor(document: PDFKit.PDFDocument) {
    this.document = document;
    this.type = new Typesetter(document);
  }

  newPage(): void {
    this.document.addPage();
    this.y = PAGE.top;
  }

  /** True if it had to turn the page. */
  makeRoom(height: number): boolean {
    const isFull = this.y + height > PAGE.bottom;
    if (isFull) this.newPage();
    return isFull;
  }

  rule(y: number, colour = RULE, from: number = PAGE.left, to: number = PAGE.right): void {
    this.document.moveTo(from, y).lineTo(to, y).lineWidth(0.5).stroke(colour);
  }

  /** `room` is how much of what follows must fit on the page with it. */
  heading(text: string, lead = '', room = 70): void {
    if (this.y > PAGE.top) this.y += 20;
    this.makeRoom(Math.min(room + 40, PAGE.bottom - PAGE.top));
    this.paragraph(text, { size: 14, weight: 600 });
    if (lead) this.paragraph(lead, SMALL);
    this.y += 6;
  }

  paragraph(text: string, style = BODY, left: number = PAGE.left, width = PAGE.right - left): void {
    for (const line of this.type.wrap(text, width, style)) {
      this.makeRoom(style.size * LEADING);
      this.type.write(line, left, this.y + style.size, style);
      this.y += style.size * LEADING;
    }
  }

  /** A row is never split, and the headings are repeated on each page. */
  table(columns: readonly Column[], rows: readonly string[][]): void {
    const head = (): void =>
      this.#row(
        columns,
        columns.map(({ heading }) => heading),
        () => SMALL,
        INK,
      );
    head();
    for (const cells of rows) this.#row(columns, cells, (index) => (index === 0 ? STRONG : BODY), RULE, head);
  }

  #row(
    columns: readonly Column[],
    cells: string[],
    styleOf: (column: number) => Style,
    rule: string,
    onNewPage?: () => void,
  ): void {
    const gutter = 12;
    const wrapped = columns.map(({ share }, index) =>
      this.type.wrap(cells[index] ?? '', share * FULL_WIDTH - gutter, styleOf(index)),
    );
    const step = BODY.size * 1.35;
    const height = Math.max(...wrapped.map(({ length }) => length)) * step + CELL_PADDING * 2;
    if (this.makeRoom(height)) onNewPage?.();
    let left: number = PAGE.left;
    columns.forEach(({ share, isFigure }, index) => {
      const x = isFigure ? left + share * FULL_WIDTH - gutter : left;
      wrapped[index]?.forEach((line, row) => {
        this.type.write(
          line,
          x,
          this.y + CELL_PADDING + BODY.size + row * step,
          styleOf(index),
          isFigure ? 'end' : 'start',
        );
      });
      left += share * FULL_WIDTH;
    });
    this.y += height;
    this.rule(this.y, rule);
  }
}
