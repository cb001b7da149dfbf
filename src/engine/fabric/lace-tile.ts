import { hash } from '../math/noise.ts';
import { TAU } from '../math/scalar.ts';
import { createPen, type Pen, type Pixels, readPixels } from '../raster/pixels.ts';

const SIZE = 768;
const THREAD = { net: '#2b2b2b', half: '#606060', cloth: '#a6a6a6', cord: '#fff' };

/** Roses on a half-drop repeat, with smaller blooms between: x, y and radius in shares of the tile. */
const BLOOMS = [
  [0.25, 0.22, 0.105],
  [0.75, 0.72, 0.11],
  [0.76, 0.2, 0.066],
  [0.24, 0.73, 0.07],
  [0.5, 0.47, 0.05],
  [0.0, 0.48, 0.052],
  [0.51, 0.96, 0.05],
  [0.01, 0.98, 0.046],
] as const;

function placed(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

function corded(pen: Pen, fill: string): void {
  pen.fillStyle = fill;
  pen.fill();
  pen.lineWidth = 3.4;
  pen.stroke();
}

function leaf(pen: Pen, length: number): void {
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.quadraticCurveTo(length * 0.35, -length * 0.42, length, 0);
  pen.quadraticCurveTo(length * 0.45, length * 0.34, 0, 0);
  pen.lineTo(length * 0.75, 0);
  corded(pen, THREAD.cloth);
}

function rose(pen: Pen, radius: number): void {
  const rings = radius > 60 ? [1, 0.72, 0.44] : [1, 0.55];
  rings.forEach((share, ring) => {
    const petals = 7 - ring;
    const reach = radius * share;
    for (let petal = 0; petal < petals; petal++) {
      placed(pen, 0, 0, ((petal + ring / 2) / petals) * TAU, () => {
        pen.beginPath();
        pen.moveTo(0, 0);
        pen.arc(reach * 0.7, -reach * 0.16, reach * 0.25, -2, 0.3);
        pen.arc(reach * 0.72, reach * 0.16, reach * 0.25, -0.5, 2);
        pen.closePath();
        corded(pen, ring % 2 ? THREAD.cloth : THREAD.half);
      });
    }
  });
  pen.beginPath();
  pen.arc(0, 0, radius * 0.13, 0, TAU);
  corded(pen, THREAD.net);
}

/** A stem that curls ever tighter, leafed on alternate sides, ending in a bud. */
function spray(pen: Pen, length: number, curl: number): void {
  const joints = Math.round(length / 8);
  for (let joint = 0; joint < joints; joint++) {
    const share = joint / joints;
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(8, 0);
    pen.lineWidth = 3;
    pen.stroke();
    pen.translate(8, 0);
    pen.rotate(curl * (0.03 + 0.3 * share ** 3));
    if (joint % 3 === 0 && share < 0.8)
      placed(pen, 0, 0, joint % 2 ? 0.8 : -0.8, () => leaf(pen, 44 - 24 * share));
  }
  pen.beginPath();
  pen.arc(0, 0, 6, 0, TAU);
  corded(pen, THREAD.cord);
}

function sprig(pen: Pen, radius: number, seed: number): void {
  const count = radius > 60 ? 7 : 5;
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.25 * hash(index, 0, seed)) / count) * TAU;
    placed(pen, 0, 0, angle, () =>
      placed(pen, radius * 0.9, 0, 0, () => spray(pen, 60 + radius * 0.9, index % 2 ? 1 : -1)),
    );
  }
}

/** A repeating corded lace. Brightness is how much of the ground the thread covers. */
export function drawLaceTile(): Pixels {
  const pen = createPen(SIZE, SIZE);
  pen.fillStyle = THREAD.net;
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.strokeStyle = THREAD.cord;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const motif of [sprig, rose]) {
    BLOOMS.forEach(([x, y, radius], seed) => {
      // Each motif is drawn on the neighbouring tiles too, so what leaves one edge enters at the other.
      for (const column of [0, x < 0.5 ? 1 : -1]) {
        for (const row of [0, y < 0.5 ? 1 : -1]) {
          placed(pen, (x + column) * SIZE, (y + row) * SIZE, hash(seed, 1, 2) * 3, () =>
            motif(pen, radius * SIZE, seed),
          );
        }
      }
    });
  }
  return readPixels(pen);
}
