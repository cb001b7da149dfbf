import { type Garment, makeGarment } from '../garment/garment.ts';
import { Recent } from '../memo.ts';
import type { DrawApi, Drawn } from '../protocol.ts';
import { decodePixels, type Pixels } from '../raster/pixels.ts';
import { serve } from '../worker-link.ts';
import { PICTURE_SIZES } from './camera.ts';
import { encodePicture } from './encode.ts';
import { Painter } from './painter.ts';
import { composeShot } from './shot.ts';
import { type Sitter, sitterFromFigure, sitterFromPortrait } from './sitter.ts';

const SWATCH_SIDE = 512;

const swatches = new Recent<Promise<Pixels>>(1);
let painter: Painter | undefined;
let seated: { sitter: Sitter; garments: Recent<Garment> } | undefined;

function livePainter(): Painter {
  if (!painter || painter.isLost) painter = new Painter();
  return painter;
}

serve<DrawApi>({
  async start(): Promise<void> {
    livePainter();
  },

  async seat(subject): Promise<void> {
    const sitter = 'stance' in subject ? sitterFromPortrait(subject) : sitterFromFigure(subject);
    seated = { sitter, garments: new Recent(1) };
  },

  async draw({ gown, view, size, swatch }): Promise<Drawn> {
    if (!seated) throw new Error('Nobody is seated');
    const { sitter, garments } = seated;
    const print =
      swatch && gown.pattern
        ? await swatches.getAsync(swatch.key, () => decodePixels(swatch.blob, SWATCH_SIDE))
        : null;
    const garment = garments.get(JSON.stringify(gown), () => makeGarment(gown, sitter.torso));
    const shot = composeShot(sitter, garment, { view, size: PICTURE_SIZES[size], print });
    const active = livePainter();
    const started = performance.now();
    active.paint(shot);
    const paintMs = performance.now() - started;
    return { picture: await encodePicture(active.canvas), paintMs };
  },
});
