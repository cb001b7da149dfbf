import type { Figure } from '../domain/figure.ts';
import type { PhotoPoint } from '../domain/picture.ts';

export interface Photo {
  /** The content hash: what the engine learns about a photo is remembered under it. */
  key: string;
  /** Upright, with no metadata. */
  blob: Blob;
}

/** Who wears the gown. `person` picks one of several people by her face. */
export type Wearer =
  { kind: 'photo'; photo: Photo; person: PhotoPoint | null } | { kind: 'figure'; figure: Figure };

export interface FoundPerson {
  face: PhotoPoint;
  /** Her outline's bounds, in fractions of the photo. */
  box: { left: number; top: number; width: number; height: number };
}

export interface Picture {
  /** WebP, or JPEG where the browser can't write it. */
  blob: Blob;
  width: number;
  height: number;
}

export type PictureSize = 'full' | 'preview';

export interface DrawOptions {
  /** The picture that the gown's `pattern` names. */
  swatch?: Photo;
  size?: PictureSize;
  /** Drops the request if it is still waiting its turn. */
  signal?: AbortSignal;
}
