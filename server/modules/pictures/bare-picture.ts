export type Format = 'jpeg' | 'png' | 'webp';

/** By the bytes, whatever the request says it is. */
export function formatOf(bytes: Buffer): Format | undefined {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : undefined;
}

/**
 * Whether a file holds only pixels and their colour description. It lists what is allowed, because a location can
 * be in EXIF, XMP, a comment, a text chunk, or a second picture after the end of the first.
 */
export function isBare(bytes: Buffer, format: Format): boolean {
  return { jpeg: isBareJpeg, png: isBarePng, webp: isBareWebp }[format](bytes);
}

const PNG_CHUNKS = new Set(['IHDR', 'PLTE', 'IDAT', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'sBIT', 'pHYs']);
const WEBP_CHUNKS = new Set(['VP8 ', 'VP8L', 'VP8X', 'ALPH', 'ICCP']);

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
/** Frame headers, coding tables, the restart interval and scans. */
const JPEG_CODING_MARKERS = new Set([0xc0, 0xc1, 0xc2, 0xc4, 0xdb, 0xdd, START_OF_SCAN]);
const JPEG_COLOUR_SEGMENTS = new Map([
  [0xe0, 'JFIF\0'],
  [0xe2, 'ICC_PROFILE\0'],
  [0xee, 'Adobe'],
]);

function isBarePng(bytes: Buffer): boolean {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    if (!PNG_CHUNKS.has(name)) return name === 'IEND' && at + 12 === bytes.length;
  }
  return false;
}

function isBareWebp(bytes: Buffer): boolean {
  let at = 12;
  while (at + 8 <= bytes.length && WEBP_CHUNKS.has(bytes.toString('latin1', at, at + 4))) {
    const size = bytes.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  return at === bytes.length;
}

function isBareJpeg(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff) {
    const marker = bytes.readUInt8(at + 1);
    const label = JPEG_COLOUR_SEGMENTS.get(marker);
    const isColour = label !== undefined && bytes.toString('latin1', at + 4, at + 4 + label.length) === label;
    if (!isColour && !JPEG_CODING_MARKERS.has(marker)) return false;
    at += 2 + bytes.readUInt16BE(at + 2);
    if (marker === START_OF_SCAN) at = endOfScan(bytes, at);
  }
  return at + 2 === bytes.length && bytes[at + 1] === END_OF_IMAGE;
}

/** Within a scan, 0xff is followed only by a zero or a restart marker. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at !== -1; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}
