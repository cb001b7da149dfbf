import type { Gown } from '../domain/gown/gown.ts';
import type { View } from '../domain/picture.ts';
import { EngineError } from './engine-error.ts';
import type { DrawApi, VisionApi } from './protocol.ts';
import type { DrawOptions, FoundPerson, Photo, Picture, Wearer } from './types.ts';
import { WorkerLink } from './worker-link.ts';

const vision = new WorkerLink<VisionApi>(
  () => new Worker(new URL('./vision/vision.worker.ts', import.meta.url), { type: 'module' }),
  'models-unavailable',
);
const drawing = new WorkerLink<DrawApi>(
  () => new Worker(new URL('./compose/draw.worker.ts', import.meta.url), { type: 'module' }),
  'draw-failed',
);

/** The drawing worker holds one wearer and one canvas, so requests take turns. */
let lastTurn: Promise<unknown> = Promise.resolve();
let seatedKey: string | undefined;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {
    seatedKey = undefined;
  });
  return turn;
}

async function seat(wearer: Wearer): Promise<void> {
  const key = JSON.stringify(wearer.kind === 'photo' ? [wearer.photo.key, wearer.person] : wearer.figure);
  if (key === seatedKey) return;
  const subject =
    wearer.kind === 'photo'
      ? await vision.call((api) => api.study(wearer.photo, wearer.person))
      : wearer.figure;
  await drawing.call((api) => api.seat(subject));
  seatedKey = key;
}

export async function assertCanDraw(): Promise<void> {
  if (typeof OffscreenCanvas === 'undefined') throw new EngineError('no-webgl');
  await drawing.call((api) => api.start());
}

/** Starts the workers and the models' download. Any failure comes up again when they are needed. */
export function warmUp(): void {
  void Promise.allSettled([vision.call((api) => api.start()), assertCanDraw()]);
}

/** Who a gown could be drawn on. With more than one, she has to choose. */
export function findPeople(photo: Photo): Promise<FoundPerson[]> {
  return vision.call((api) => api.findPeople(photo));
}

/** Works out her shape, stance and colouring ahead of drawing. */
export function fitWearer(wearer: Wearer): Promise<void> {
  return inTurn(() => seat(wearer));
}

export async function drawGown(
  wearer: Wearer,
  gown: Gown,
  view: View,
  { swatch, size = 'full', signal }: DrawOptions = {},
): Promise<Picture> {
  const drawn = await inTurn(async () => {
    if (signal?.aborted) return null;
    await assertCanDraw();
    await seat(wearer);
    return drawing.call((api) => api.draw({ gown, view, size, swatch }));
  });
  if (!drawn) throw signal?.reason;
  const { picture, paintMs } = drawn;
  performance.measure('toile:paint', { end: performance.now(), duration: paintMs });
  return picture;
}
