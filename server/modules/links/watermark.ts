import { WORDMARK } from './wordmark.ts';

const LIGHT = '#fffdf9';
const DARK = '#231d19';

/** Marks are drawn about the origin, this many units across. */
const UNITS = 1000;

interface Mark {
  /** Its width and the height of its middle, as shares of the picture's height. */
  span: number;
  middle: number;
  opacity: number;
  edge: number;
  /** Its shapes, each thickened by `edge` units. */
  shapes(edge: number): string;
}

const SEAL: Mark = { span: 0.48, middle: 0.5, opacity: 0.3, edge: 7, shapes: seal };
const SIGNATURE: Mark = { span: 0.4, middle: 0.968, opacity: 0.55, edge: 3.5, shapes: signature };

/** An SVG to lay over a picture of this size. It is the mark that the page puts on a download. */
export function watermarkFor({ width, height }: { width: number; height: number }, isPaid: boolean): Buffer {
  const { span, middle, opacity, edge, shapes } = isPaid ? SIGNATURE : SEAL;
  const place = `translate(${width / 2} ${middle * height}) scale(${Math.min(span * height, width) / UNITS})`;
  // Light shapes with a dark edge show on ivory and on black alike.
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <g transform="${place}" opacity="${opacity}" stroke-linejoin="round" stroke-linecap="round">
        <g fill="${DARK}" stroke="${DARK}">${shapes(edge)}</g>
        <g fill="${LIGHT}" stroke="${LIGHT}">${shapes(0)}</g>
      </g>
    </svg>`,
  );
}

/** The name inside two rings. */
function seal(edge: number): string {
  const ring = (radius: number, weight: number): string =>
    `<circle r="${radius}" fill="none" stroke-width="${weight + edge}"/>`;
  const scale = Math.min(0.23, 780 / WORDMARK.width);
  return ring(492, 6) + ring(468, 2.5) + name(scale, edge) + rules('M-70-170H70M-70 170H70', edge);
}

/** The name between two rules. */
function signature(edge: number): string {
  const scale = 0.066;
  const reach = (WORDMARK.width * scale) / 2 + 45;
  return name(scale, edge) + rules(`M${-reach} 0H-495M${reach} 0H495`, edge / 2);
}

function name(scale: number, edge: number): string {
  return `<path d="${WORDMARK.path}" transform="scale(${scale})" stroke-width="${edge / scale}"/>`;
}

function rules(path: string, edge: number): string {
  return `<path d="${path}" fill="none" stroke-width="${2 + edge}"/>`;
}
