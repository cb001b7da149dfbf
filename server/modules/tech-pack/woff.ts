import { inflateSync } from 'node:zlib';

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

/** A WOFF file as plain TrueType. Given the WOFF itself, PDFKit inflates a whole table for each glyph that it reads. */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(SFNT.header + count * SFNT.entry);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  let offset = directory.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const field = (place: number): number => woff.readUInt32BE(WOFF.header + index * WOFF.entry + place * 4);
    const [tag, start, storedLength, length, checksum] = [field(0), field(1), field(2), field(3), field(4)];
    [tag, checksum, offset, length].forEach((value, place) => {
      directory.writeUInt32BE(value, SFNT.header + index * SFNT.entry + place * 4);
    });
    const stored = woff.subarray(start, start + storedLength);
    const padded = Buffer.concat(
      [storedLength < length ? inflateSync(stored) : stored],
      Math.ceil(length / 4) * 4,
    );
    offset += padded.length;
    return padded;
  });
  return Buffer.concat([directory, ...tables]);
}
