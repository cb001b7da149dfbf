import { type Bytes, textAt, viewOf } from './bytes.ts';

export const EXIF_PREFIX = 'Exif\0\0';
const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** Missing or broken EXIF means upright: the picture itself may be perfectly good. */
export function readOrientation(exif: Bytes): number {
  const tiff = textAt(exif, 0, EXIF_PREFIX.length) === EXIF_PREFIX ? exif.subarray(EXIF_PREFIX.length) : exif;
  if (tiff.length < 8) return 1;
  const view = viewOf(tiff);
  const littleEndian = textAt(tiff, 0, 2) === 'II';
  const firstEntry = view.getUint32(4, littleEndian) + 2;
  if (firstEntry > tiff.length) return 1;
  const end = Math.min(tiff.length, firstEntry + view.getUint16(firstEntry - 2, littleEndian) * ENTRY_BYTES);
  for (let entry = firstEntry; entry + ENTRY_BYTES <= end; entry += ENTRY_BYTES) {
    if (view.getUint16(entry, littleEndian) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(entry + 8, littleEndian);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
  }
  return 1;
}
