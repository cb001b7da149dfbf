import type { Scene } from '../domain/backdrop.ts';
import type { Figure } from '../domain/figure.ts';
import type { Build, Fit, Guides } from '../domain/fit.ts';
import type { Outline } from '../domain/measurements/outline.ts';
import type { Box, PhotoPoint } from '../domain/picture.ts';

export interface Photo {
  /** The content hash: what the engine learns about a photo is remembered under it. */
  key: string;
  /** Upright, with no metadata. */
  blob: Blob;
}

export interface PhotoWearer {
  kind: 'photo';
  photo: Photo;
  /** Picks one of several people by her face. */
  person: PhotoPoint | null;
  fit?: Fit;
  build?: Build;
  /** Her confirmed measurements. They serve where `build` is silent. */
  tape?: Build;
  /** A photo of her from behind, for the back view. */
  back?: Photo;
  /** From `cutOutFinely`, with the `photoBox` it came with. */
  cutout?: Photo & { photoBox: Box };
}

export type Wearer = PhotoWearer | { kind: 'figure'; figure: Figure; tape?: Build };

/** What was read from her photo. */
export interface PhotoReading {
  /** With her own corrections applied. */
  guides: Guides;
  /** As the photo has her, with no measurement or guide applied. */
  outline: Outline;
  /** Her clothes hide her shape, so her width is a guess from her shoulders. */
  hasLooseClothes: boolean;
  /** If not, she is drawn in the studio unless the room is asked for. */
  canRepairRoom: boolean;
}

export type Backdrop = { kind: 'room' } | { kind: 'scene'; scene: Scene } | { kind: 'venue'; photo: Photo };

export interface FoundPerson {
  face: PhotoPoint;
  /** Her outline's bounds, in fractions of the photo. */
  box: Box;
}

export interface Picture {
  /** WebP, or JPEG where the browser can't write it. */
  blob: Blob;
  width: number;
  height: number;
  /** Where her photo would lie in it, if it was drawn on one. */
  photoBox?: Box;
  /** Where her own face is, from forehead to chin, in a front drawn on her photo. */
  faceBox?: Box;
}

export type PictureSize = 'preview' | 'full' | 'hd' | 'ultra';

export interface DrawOptions {
  /** The picture that the gown's `pattern` names. */
  swatch?: Photo;
  size?: PictureSize;
  /** By default, her room if it can be repaired, else the studio. */
  backdrop?: Backdrop;
  /** Draws a dress form of her size in her place. */
  onForm?: boolean;
  /** Frames a turned gown whole, train and all, where a turntable's frames would share one frame. */
  isStill?: boolean;
  /** Drops the request if it is still waiting its turn. */
  signal?: AbortSignal;
}
