import type { Vec3 } from '../../../src/engine/math/vector.ts';
import type { Size } from '../../../src/engine/raster/plane.ts';

/** Red, green, blue, and how much has fallen there. */
const CHANNELS = 4;

const halfSpan = (radius: number, row: number): number => Math.floor(Math.sqrt(radius * radius - row * row));

/** Gathers light as discs, as a lens spreads whatever is out of focus. */
export class Film {
  /** Each row holds only the changes along it, so a disc costs its height and not its area. */
  private readonly changes: Float64Array;

  constructor(private readonly size: Size) {
    this.changes = new Float64Array((size.width + 1) * size.height * CHANNELS);
  }

  expose(x: number, y: number, radius: number, light: Vec3): void {
    const { width, height } = this.size;
    const rows = Math.floor(radius);
    let area = 0;
    for (let row = -rows; row <= rows; row++) area += halfSpan(radius, row) * 2 + 1;
    for (let row = Math.max(-rows, -y); row <= Math.min(rows, height - 1 - y); row++) {
      const start = (y + row) * (width + 1);
      this.change(start + Math.max(x - halfSpan(radius, row), 0), light, 1 / area);
      this.change(start + Math.min(x + halfSpan(radius, row) + 1, width), light, -1 / area);
    }
  }

  /** The mean of what fell on each pixel, in rows from the top. */
  develop(): Vec3[] {
    const { width, height } = this.size;
    const pixels: Vec3[] = [];
    for (let y = 0; y < height; y++) {
      const sums = [0, 0, 0, 1e-9];
      for (let x = 0; x < width; x++) {
        for (let channel = 0; channel < CHANNELS; channel++)
          sums[channel] += this.changes[(y * (width + 1) + x) * CHANNELS + channel];
        pixels.push([sums[0] / sums[3], sums[1] / sums[3], sums[2] / sums[3]]);
      }
    }
    return pixels;
  }

  private change(pixel: number, light: Vec3, weight: number): void {
    for (let channel = 0; channel < 3; channel++)
      this.changes[pixel * CHANNELS + channel] += light[channel] * weight;
    this.changes[pixel * CHANNELS + 3] += weight;
  }
}
