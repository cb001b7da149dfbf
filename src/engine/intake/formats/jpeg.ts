import { IntakeError } from '../intake-error.ts';
import { type Bytes, type Container, textAt, viewOf } from './bytes.ts';
import { EXIF_PREFIX, readOrientation } from './exif.ts';

const START_OF_IMAGE = 0xd8;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const APP1 = 0xe1;

const isFrameHeader = (marker: number): boolean =>
  marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
/** Stuffed zeroes, padding and restart markers are part of the compressed data. */
const isData = (marker: number): boolean =>
  marker === 0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7);

function nextMarker(bytes: Bytes, from: number): { at: number; marker: number } {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker !== undefined && !isData(marker)) return { at, marker };
  }
  throw new IntakeError('truncated');
}

/**
 * Walks the segments to the picture's own end marker. The last two bytes would mislead: a motion photo has a
 * video after its picture. So would a search: the EXIF thumbnail has an end marker too.
 */
export function readJpeg(bytes: Bytes): Container {
  const view = viewOf(bytes);
  const parts: Bytes[] = [];
  let size: { width: number; height: number } | undefined;
  let orientation: number | undefined;
  let scanned = false;
  let keptFrom = 0;
  let { at, marker } = nextMarker(bytes, 2);
  while (marker !== END_OF_IMAGE) {
    if (marker < 0xc0 || marker === START_OF_IMAGE) throw new IntakeError('damaged');
    const end = at + 2 + view.getUint16(at + 2);
    if (isFrameHeader(marker)) size ??= { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    if (marker === START_OF_SCAN) scanned = true;
    if (marker === APP1 && textAt(bytes, at + 4, EXIF_PREFIX.length) === EXIF_PREFIX) {
      orientation ??= readOrientation(bytes.subarray(at + 4, end));
      parts.push(bytes.subarray(keptFrom, at));
      keptFrom = end;
    }
    ({ at, marker } = nextMarker(bytes, end));
  }
  if (!size || !scanned) throw new IntakeError('damaged');
  return { ...size, orientation: orientation ?? 1, parts: [...parts, bytes.subarray(keptFrom, at + 2)] };
}
