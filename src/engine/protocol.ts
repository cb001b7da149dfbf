import type { Figure } from '../domain/figure.ts';
import type { Build, Fit } from '../domain/fit.ts';
import type { Gown } from '../domain/gown/gown.ts';
import type { Box, PhotoPoint, View } from '../domain/picture.ts';
import type { Portrait } from './portrait/portrait.ts';
import type { DrawOptions, FoundPerson, Photo, PhotoReading, PhotoWearer, Picture } from './types.ts';

/** The part of a wearer that her portrait depends on. */
export interface StudyRequest extends Pick<PhotoWearer, 'photo' | 'person' | 'cutout'> {
  floor: Fit['floor'];
  strokes: Fit['strokes'];
}

export interface VisionApi {
  /** Fetches and compiles the models. */
  start(): Promise<void>;
  findPeople(photo: Photo): Promise<FoundPerson[]>;
  study(request: StudyRequest): Promise<Portrait>;
  checkBack(photo: Photo): Promise<void>;
  /** `front` lends the skin tone that no face is there to give. */
  studyBack(photo: Photo, front: StudyRequest): Promise<Portrait>;
  /** Her head and shoulders, and where they are in the photo. */
  cropHead(photo: Photo, person: PhotoPoint | null): Promise<{ blob: Blob; box: Box }>;
}

export interface Sitting {
  portrait: Portrait;
  /** Read again only for pictures larger than the portrait. */
  photo: Photo;
}

export interface DrawRequest extends Omit<DrawOptions, 'signal'> {
  gown: Gown;
}

export interface Drawn {
  picture: Picture;
  /** The time spent in WebGL. */
  paintMs: number;
}

export interface DrawApi {
  /** Opens the WebGL2 context. */
  start(): Promise<void>;
  /** Does ahead of time the work that every first picture needs. */
  rehearse(): Promise<void>;
  /** These set whom later drawings are of. */
  seatFigure(figure: Figure, tape?: Build): Promise<void>;
  seatHer(sitting: Sitting, fit?: Fit, build?: Build, tape?: Build): Promise<PhotoReading>;
  seatHerBack(sitting: Sitting | null): Promise<void>;
  draw(view: View, request: DrawRequest): Promise<Drawn>;
  turn(turn: number, request: DrawRequest): Promise<ImageBitmap>;
}
