import { transfer } from 'comlink';
import { once } from '../memo.ts';
import type { DrawApi, Drawn } from '../protocol.ts';
import { serve } from '../worker-link.ts';
import { encodePicture } from './encode.ts';
import { Painter } from './painter.ts';
import { rehearsalShots } from './rehearsal.ts';
import { boxesOf, type Shot } from './shot.ts';
import { Studio } from './studio.ts';

const studio = new Studio();
let painter: Painter | undefined;

function livePainter(): Painter {
  if (!painter || painter.isLost) painter = new Painter();
  return painter;
}

/** A shot is plain data, so a context lost halfway costs only painting it again on a new one. */
function paint(shot: Shot): OffscreenCanvas {
  const first = livePainter();
  try {
    return first.paint(shot);
  } catch (error) {
    if (!first.isLost) throw error;
    return livePainter().paint(shot);
  }
}

const rehearse = once(() => rehearsalShots().forEach(paint));

serve<DrawApi>({
  start: async () => void livePainter(),
  rehearse: async () => rehearse(),
  seatFigure: async (figure, tape) => studio.seatFigure(figure, tape),
  seatHer: async (sitting, fit, build, tape) => studio.seatHer(sitting, fit, build, tape),
  seatHerBack: async (sitting) => studio.seatHerBack(sitting),

  async draw(view, request): Promise<Drawn> {
    const shot = await studio.shoot(view, request);
    const started = performance.now();
    const canvas = paint(shot);
    const paintMs = performance.now() - started;
    const isExport = request.size === 'hd' || request.size === 'ultra';
    const picture = await encodePicture(canvas, isExport ? Infinity : undefined);
    return { picture: { ...picture, ...boxesOf(shot, view) }, paintMs };
  },

  async turn(turn, request): Promise<ImageBitmap> {
    const bitmap = await createImageBitmap(paint(await studio.shootTurned(turn, request)));
    return transfer(bitmap, [bitmap]);
  },
});
