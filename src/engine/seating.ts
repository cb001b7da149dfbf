import type { DrawApi, StudyRequest, VisionApi } from './protocol.ts';
import type { PhotoReading, PhotoWearer, Wearer } from './types.ts';
import type { WorkerLink } from './worker-link.ts';

function studyRequestOf({ photo, person, cutout, fit }: PhotoWearer): StudyRequest {
  return { photo, person, cutout, floor: fit?.floor, strokes: fit?.strokes ?? [] };
}

/** Keeps the drawing worker supplied with the right wearer, sending her only when she has changed. */
export class Seating {
  #seated: { key: string; reading: PhotoReading | null; backKey?: string } | undefined;

  constructor(
    private readonly vision: WorkerLink<VisionApi>,
    private readonly drawing: WorkerLink<DrawApi>,
  ) {}

  /** After a failure the worker may have been started afresh. */
  forget(): void {
    this.#seated = undefined;
  }

  /** Null for a figure. */
  async seat(wearer: Wearer): Promise<PhotoReading | null> {
    // A blob has no JSON, so photos count by their keys.
    const key = JSON.stringify({ ...wearer, back: undefined });
    if (key !== this.#seated?.key) this.#seated = { key, reading: await this.#send(wearer) };
    return this.#seated.reading;
  }

  /** Apart from `seat`, so that the front never waits for the back. */
  async seatBack(wearer: Wearer): Promise<void> {
    await this.seat(wearer);
    if (wearer.kind === 'figure' || !this.#seated || this.#seated.backKey === wearer.back?.key) return;
    const { back: photo } = wearer;
    const sitting = photo && {
      photo,
      portrait: await this.vision.call((api) => api.studyBack(photo, studyRequestOf(wearer))),
    };
    await this.drawing.call((api) => api.seatHerBack(sitting ?? null));
    this.#seated.backKey = photo?.key;
  }

  async #send(wearer: Wearer): Promise<PhotoReading | null> {
    if (wearer.kind === 'figure') {
      await this.drawing.call((api) => api.seatFigure(wearer.figure, wearer.tape));
      return null;
    }
    const portrait = await this.vision.call((api) => api.study(studyRequestOf(wearer)));
    return this.drawing.call((api) =>
      api.seatHer({ portrait, photo: wearer.photo }, wearer.fit, wearer.build, wearer.tape),
    );
  }
}
