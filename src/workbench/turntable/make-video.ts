import { newId } from '../../domain/id.ts';
import { watermarkStyle } from '../../domain/watermark.ts';
import { NoVideoEncoderError, type Video } from '../../engine/video/film.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { readAllowance } from '../allowance/allow.ts';
import { loadWatermark } from '../download/watermark.ts';
import type { FrameSource } from './frame-source.ts';
import { planVideo } from './pace.ts';

/** Within H.264's level 3.1, which the oldest phones encode and play. */
const SIZE = { width: 720, height: 1080 };

export interface MadeVideo extends Video {
  id: string;
  source: FrameSource;
  /** It carries the free plan's watermark. */
  isPreview: boolean;
}

/** One whole turn, which loops without a join. It is watermarked by her plan, as a browser can save what it plays. */
export async function makeVideo(
  store: LocalStore,
  source: FrameSource,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<MadeVideo> {
  const { encodeFilm } = await import('../../engine/video/encode-film.ts');
  const { isPaid } = await readAllowance(store);
  const watermark = await loadWatermark(watermarkStyle(isPaid), SIZE);
  // The first frame cuts the gown, so only the second shows this device's pace.
  for (const turn of [0, 0.5]) (await source.draw(turn, 'preview', signal)).close();
  const { frameCount, seconds, size } = planVideo(source.paceMs());
  const canvas = Object.assign(document.createElement('canvas'), SIZE);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new NoVideoEncoderError();

  const paint = async (frame: number): Promise<void> => {
    const bitmap = await source.draw(frame / frameCount, size, signal);
    context.drawImage(bitmap, 0, 0, SIZE.width, SIZE.height);
    bitmap.close();
    watermark.stamp(context);
    onProgress((frame + 1) / frameCount);
  };

  const video = await encodeFilm({ canvas, frameCount, seconds, paint, signal });
  return { ...video, id: newId(), source, isPreview: !isPaid };
}
