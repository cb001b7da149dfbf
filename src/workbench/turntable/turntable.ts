import type { FrameSource } from './frame-source.ts';
import { coarseToFine, frameCountFor, GLIMPSE_FRAMES, isLive } from './pace.ts';

/** How much is worth drawing: nothing out of sight, a glimpse in sight, and all of it once she asks. */
export type Interest = 'none' | 'glimpse' | 'all';

export interface TurntableState {
  hasPicture: boolean;
  isDrawing: boolean;
  /** It can turn as smoothly as this device allows. */
  isComplete: boolean;
  error?: unknown;
}

export const UNDRAWN: TurntableState = { hasPicture: false, isDrawing: false, isComplete: false };

interface Viewer {
  /** The frame may be closed as soon as this returns. */
  show(frame: ImageBitmap): void;
  onChange(state: TurntableState): void;
}

export const wrapTurn = (turn: number): number => turn - Math.floor(turn);

/** The short way round. */
const between = (one: number, other: number): number =>
  Math.min(wrapTurn(one - other), wrapTurn(other - one));

/** Keeps frames of one gown, drawn one at a time, and shows the nearest to the angle she has turned to. */
export class Turntable {
  readonly #source: FrameSource;
  readonly #viewer: Viewer;
  readonly #frames = new Map<number, ImageBitmap>();
  readonly #closed = new AbortController();
  #interest: Interest = 'none';
  #turn = 0;
  #shownTurn: number | undefined;
  #isDrawing = false;

  constructor(source: FrameSource, viewer: Viewer) {
    this.#source = source;
    this.#viewer = viewer;
  }

  /** Also tries again after an error. */
  setInterest(interest: Interest): void {
    this.#interest = interest;
    void this.#fill();
  }

  turnTo(turn: number): void {
    this.#turn = wrapTurn(turn);
    // Drawn live, a kept frame would make it jump ahead and back.
    if (!isLive(this.#source.paceMs())) this.#showNearest();
    void this.#fill();
  }

  close(): void {
    this.#closed.abort();
    for (const frame of this.#frames.values()) frame.close();
    this.#frames.clear();
  }

  async #fill(): Promise<void> {
    const { signal } = this.#closed;
    if (this.#isDrawing || signal.aborted || this.#next() === undefined) return;
    this.#isDrawing = true;
    let error: unknown;
    try {
      for (let turn = this.#next(); turn !== undefined; turn = this.#next()) {
        this.#report();
        const frame = await this.#source.draw(turn, 'preview', signal);
        if (signal.aborted) return frame.close();
        this.#take(turn, frame);
      }
    } catch (caught) {
      error = caught;
      this.#interest = 'none';
    }
    this.#isDrawing = false;
    if (!signal.aborted) this.#report(error);
  }

  #missing(count = frameCountFor(this.#source.paceMs())): number[] {
    return coarseToFine(count).filter((turn) => !this.#frames.has(turn));
  }

  #next(): number | undefined {
    if (this.#interest === 'none') return undefined;
    const paceMs = this.#source.paceMs();
    if (isLive(paceMs)) return this.#shownTurn === this.#turn ? undefined : this.#turn;
    if (this.#interest === 'glimpse') return this.#missing(GLIMPSE_FRAMES)[0];
    const missing = this.#missing();
    const halfGap = 0.5 / frameCountFor(paceMs);
    return missing.find((turn) => between(turn, this.#turn) <= halfGap) ?? missing[0];
  }

  #take(turn: number, frame: ImageBitmap): void {
    if (this.#missing().includes(turn)) {
      this.#frames.set(turn, frame);
      this.#showNearest();
    } else {
      this.#show(turn, frame);
      frame.close();
    }
  }

  #showNearest(): void {
    const [nearest] = [...this.#frames].sort(
      ([one], [other]) => between(one, this.#turn) - between(other, this.#turn),
    );
    if (nearest && nearest[0] !== this.#shownTurn) this.#show(...nearest);
  }

  #show(turn: number, frame: ImageBitmap): void {
    this.#shownTurn = turn;
    this.#viewer.show(frame);
  }

  #report(error?: unknown): void {
    const live = isLive(this.#source.paceMs());
    const hasPicture = this.#shownTurn !== undefined;
    this.#viewer.onChange({
      hasPicture,
      isDrawing: this.#isDrawing && !live,
      isComplete: live ? hasPicture : this.#missing().length === 0,
      error,
    });
  }
}
