import { IntakeError } from '../intake-error.ts';
import { type Bytes, type Container, textAt, viewOf } from './bytes.ts';
import { readOrientation } from './exif.ts';

const FIRST_CHUNK = 12;
const FOURTEEN_BITS = 0x3fff;
const TWENTY_FOUR_BITS = 0xffffff;

function readSize(bytes: Bytes): { width: number; height: number } {
  const view = viewOf(bytes);
  switch (textAt(bytes, FIRST_CHUNK, 4)) {
    case 'VP8 ':
      return {
        width: view.getUint16(26, true) & FOURTEEN_BITS,
        height: view.getUint16(28, true) & FOURTEEN_BITS,
      };
    case 'VP8L': {
      const bits = view.getUint32(21, true);
      return { width: (bits & FOURTEEN_BITS) + 1, height: ((bits >>> 14) & FOURTEEN_BITS) + 1 };
    }
    case 'VP8X':
      return {
        width: (view.getUint32(24, true) & TWENTY_FOUR_BITS) + 1,
        height: (view.getUint32(27, true) & TWENTY_FOUR_BITS) + 1,
      };
    default:
      throw new IntakeError('damaged');
  }
}

export function readWebp(bytes: Bytes): Container {
  const view = viewOf(bytes);
  const end = 8 + view.getUint32(4, true);
  if (end > bytes.length) throw new IntakeError('truncated');
  const size = readSize(bytes);
  for (let at = FIRST_CHUNK; at + 8 <= end; ) {
    const length = view.getUint32(at + 4, true);
    if (textAt(bytes, at, 4) === 'EXIF') {
      // Renamed rather than cut out, so that the length in the header stays true.
      const parts = [bytes.subarray(0, at), new TextEncoder().encode('JUNK'), bytes.subarray(at + 4, end)];
      return { ...size, orientation: readOrientation(bytes.subarray(at + 8, at + 8 + length)), parts };
    }
    at += 8 + length + (length % 2);
  }
  return { ...size, orientation: 1, parts: [bytes.subarray(0, end)] };
}
