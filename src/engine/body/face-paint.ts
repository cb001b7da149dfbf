import { TAU } from '../math/scalar.ts';
import { createPen, type Pen, type Pixels, readPixels } from '../raster/pixels.ts';
import { FACE } from './head.ts';

/** The square of the scene that the painting covers, seen from the front. */
export const FACE_AREA = { left: -0.1, bottom: 1.5, width: 0.2, height: 0.2 } as const;

function blush(pen: Pen, x: number, y: number, radius: number, [red, green, blue]: readonly number[]): void {
  const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, `rgb(${red} ${green} ${blue})`);
  glow.addColorStop(1, `rgb(${red} ${green} ${blue} / 0)`);
  pen.fillStyle = glow;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

function fill(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** One side of the face, in millimetres with y up from the chin line. */
function paintSide(pen: Pen): void {
  const [eyes, brows, nose, lips] = [FACE.eyes, FACE.brows, FACE.nose, FACE.lips].map(
    (y) => (y - FACE_AREA.bottom) * 1000,
  );
  blush(pen, 42, nose + 6, 26, [255, 226, 224]);
  blush(pen, 34, eyes + 4, 17, [222, 200, 194]);
  fill(
    pen,
    '#8a746a',
    `M14 ${brows - 3} Q34 ${brows + 3} 52 ${brows - 4} Q38 ${brows + 8} 14 ${brows + 1} Z`,
  );
  // Lowered lids: a calm look, and no stare.
  fill(pen, '#30241f', `M17 ${eyes - 1} Q31 ${eyes - 7} 48 ${eyes + 1} Q36 ${eyes - 12} 17 ${eyes - 1} Z`);
  fill(pen, '#e0ccc4', `M17 ${eyes + 3} Q32 ${eyes + 13} 47 ${eyes + 4} Q32 ${eyes + 10} 17 ${eyes + 3} Z`);
  fill(
    pen,
    '#f0a5a8',
    `M-0.3 ${lips + 5} Q6 ${lips + 9} 22 ${lips + 1.5} Q13 ${lips - 10} -0.3 ${lips - 9} Z`,
  );
  fill(pen, '#a8666a', `M-0.3 ${lips} Q10 ${lips} 23 ${lips + 2} Q10 ${lips - 2.2} -0.3 ${lips - 1.6} Z`);
  pen.fillStyle = '#b39488';
  pen.beginPath();
  pen.ellipse(7, nose - 3, 3.4, 1.5, 0.3, 0, TAU);
  pen.fill();
}

/** Features for the figure's face, as a tint, so that they suit every skin tone. */
export function paintFace(): Pixels {
  const size = 400;
  const pen = createPen(size, size);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, size, size);
  const scale = size / (FACE_AREA.width * 1000);
  for (const side of [1, -1]) {
    pen.setTransform(side * scale, 0, 0, -scale, size / 2, size);
    paintSide(pen);
  }
  return readPixels(pen);
}
