import { expose } from 'comlink';
import { decodePhoto } from './decode-photo.ts';
import { inspectPhoto } from './inspect-photo.ts';
import { IntakeError, type IntakeErrorCode } from './intake-error.ts';
import type { PictureFile, TakenPhoto } from './picture-file.ts';
import { type Limits, redrawPhoto } from './redraw-photo.ts';

/** 4096 × 4096 is also the largest canvas that iOS will draw. */
const MASTER: Limits = { longSide: 4096, maxBytes: 8 * 1024 * 1024 };
const PREVIEW: Limits = { longSide: 1024, maxBytes: 500 * 1000 };

/** A refusal travels as its code, because an error loses its class between threads. */
type Outcome = TakenPhoto | { refused: IntakeErrorCode };

async function preparePhoto(file: Blob, shrink: boolean): Promise<Outcome> {
  try {
    const photo = await inspectPhoto(file, shrink);
    const source = await decodePhoto(photo);
    const redraw = (limits: Limits): Promise<PictureFile> => redrawPhoto(source, photo.orientation, limits);
    const [master, preview] = await Promise.all([redraw(MASTER), redraw(PREVIEW)]);
    return { master, preview };
  } catch (error) {
    if (error instanceof IntakeError) return { refused: error.code };
    throw error;
  }
}

export type PreparePhoto = typeof preparePhoto;

expose(preparePhoto);
