import { expose } from 'comlink';
import { decodePhoto } from './decode-photo.ts';
import { inspectPhoto } from './inspect-photo.ts';
import { IntakeError, type IntakeErrorCode } from './intake-error.ts';
import type { PictureFile, TakenPhoto } from './picture-file.ts';
import { type Limits, redrawAsJpeg, redrawPhoto, shrinkTo } from './redraw-photo.ts';

/** 4096 × 4096 is also the largest canvas that iOS will draw. */
const MASTER: Limits = { longSide: 4096, maxBytes: 8 * 1024 * 1024 };
const PREVIEW: Limits = { longSide: 1024, maxBytes: 500 * 1000 };
const INSPIRATION = { longSide: 1024, quality: 0.85 };

/** A refusal travels as its code, because an error loses its class between threads. */
export type Outcome<Taken> = { taken: Taken } | { refused: IntakeErrorCode };

async function prepare<Taken>(
  file: Blob,
  shrink: boolean,
  redraw: (source: ImageBitmap, orientation: number) => Promise<Taken>,
): Promise<Outcome<Taken>> {
  try {
    const photo = await inspectPhoto(file, shrink);
    const source = await shrinkTo(await decodePhoto(photo), MASTER.longSide);
    return { taken: await redraw(source, photo.orientation) };
  } catch (error) {
    if (error instanceof IntakeError) return { refused: error.code };
    throw error;
  }
}

const api = {
  photo: (file: Blob, shrink: boolean): Promise<Outcome<TakenPhoto>> =>
    prepare(file, shrink, async (source, orientation) => {
      const redraw = (limits: Limits): Promise<PictureFile> => redrawPhoto(source, orientation, limits);
      const [master, preview] = await Promise.all([redraw(MASTER), redraw(PREVIEW)]);
      return { master, preview };
    }),

  inspiration: (file: Blob, shrink: boolean): Promise<Outcome<PictureFile>> =>
    prepare(file, shrink, (source, orientation) => redrawAsJpeg(source, orientation, INSPIRATION)),
};

export type IntakeApi = typeof api;

expose(api);
