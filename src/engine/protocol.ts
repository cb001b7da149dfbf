import type { Figure } from '../domain/figure.ts';
import type { Gown } from '../domain/gown/gown.ts';
import type { PhotoPoint, View } from '../domain/picture.ts';
import type { Portrait } from './portrait/portrait.ts';
import type { FoundPerson, Photo, Picture, PictureSize } from './types.ts';

export interface VisionApi {
  /** Fetches and compiles the models. */
  start(): Promise<void>;
  findPeople(photo: Photo): Promise<FoundPerson[]>;
  study(photo: Photo, person: PhotoPoint | null): Promise<Portrait>;
}

export interface DrawRequest {
  gown: Gown;
  view: View;
  size: PictureSize;
  swatch: Photo | undefined;
}

export interface Drawn {
  picture: Picture;
  /** The time spent in WebGL. */
  paintMs: number;
}

export interface DrawApi {
  /** Opens the WebGL2 context. */
  start(): Promise<void>;
  /** Sets whom later drawings are of. */
  seat(subject: Portrait | Figure): Promise<void>;
  draw(request: DrawRequest): Promise<Drawn>;
}
