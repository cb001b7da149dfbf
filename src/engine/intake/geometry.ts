export interface Size {
  width: number;
  height: number;
}

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** Never enlarges. */
export function fitWithin({ width, height }: Size, longSide: number): Size {
  const scale = Math.min(1, longSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The canvas, and the transform on it, that turn a picture of this size and EXIF orientation upright. */
export function uprightFrame(
  { width, height }: Size,
  orientation: number,
): { size: Size; transform: Matrix } {
  const transforms: Record<number, Matrix> = {
    2: [-1, 0, 0, 1, width, 0],
    3: [-1, 0, 0, -1, width, height],
    4: [1, 0, 0, -1, 0, height],
    5: [0, 1, 1, 0, 0, 0],
    6: [0, 1, -1, 0, height, 0],
    7: [0, -1, -1, 0, height, width],
    8: [0, -1, 1, 0, 0, width],
  };
  return {
    size: orientation >= 5 ? { width: height, height: width } : { width, height },
    transform: transforms[orientation] ?? [1, 0, 0, 1, 0, 0],
  };
}
