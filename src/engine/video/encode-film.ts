import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { BITS_PER_SECOND, type Film, type Video } from './film.ts';
import { recordFilm } from './record-film.ts';

/** An MP4 where the browser can write H.264, which every phone plays, and otherwise a WebM. */
export async function encodeFilm(film: Film): Promise<Video> {
  const { canvas, frameCount, seconds, paint, signal } = film;
  const quality = new Quality({ bitrate: film.bitsPerSecond ?? BITS_PER_SECOND });
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, quality });
  if (!codec) return recordFilm(film);

  const extension = codec === 'avc' ? 'mp4' : 'webm';
  const format =
    extension === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  const frameRate = frameCount / seconds;
  output.addVideoTrack(source, { frameRate });
  try {
    await output.start();
    for (let frame = 0; frame < frameCount; frame++) {
      await paint(frame);
      signal.throwIfAborted();
      await source.add(frame / frameRate, 1 / frameRate);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  const { buffer } = output.target;
  if (!buffer) throw new Error('The video was finished, but has no bytes.');
  return { blob: new Blob([buffer], { type: format.mimeType }), extension };
}
