import type { Bytes, Container } from './formats/bytes.ts';
import { readHeic } from './formats/heic.ts';
import { readJpeg } from './formats/jpeg.ts';
import { readPng } from './formats/png.ts';
import { readWebp } from './formats/webp.ts';
import { IntakeError } from './intake-error.ts';
import { type PhotoFormat, SNIFF_BYTES, sniffFormat } from './sniff-format.ts';

const MEGABYTE = 1024 * 1024;
const MAX_BYTES = 10 * MEGABYTE;
const MAX_SHRINKABLE_BYTES = 50 * MEGABYTE;
const MAX_PIXELS = 100_000_000;

const READERS: Record<PhotoFormat, (bytes: Bytes) => Container> = {
  jpeg: readJpeg,
  png: readPng,
  webp: readWebp,
  heic: readHeic,
};

export interface InspectedPhoto extends Container {
  format: PhotoFormat;
}

async function bytesOf(file: Blob): Promise<Bytes> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new IntakeError('unreadable', { cause });
  }
}

function readContainer(format: PhotoFormat, bytes: Bytes): Container {
  try {
    return READERS[format](bytes);
  } catch (cause) {
    throw cause instanceof RangeError ? new IntakeError('truncated', { cause }) : cause;
  }
}

/** Applies every rule that needs no decoding. The offer to shrink comes last, so it is made only when it can be kept. */
export async function inspectPhoto(file: Blob, shrink: boolean): Promise<InspectedPhoto> {
  const format = sniffFormat(await bytesOf(file.slice(0, SNIFF_BYTES)));
  if (file.size > MAX_SHRINKABLE_BYTES) throw new IntakeError('too-large-to-shrink');
  const container = readContainer(format, await bytesOf(file));
  const pixels = container.width * container.height;
  if (pixels === 0) throw new IntakeError('damaged');
  if (pixels > MAX_PIXELS) throw new IntakeError('too-many-pixels');
  if (file.size > MAX_BYTES && !shrink) throw new IntakeError('too-large');
  return { ...container, format };
}
