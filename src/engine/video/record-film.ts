import { BITS_PER_SECOND, type Film, NoVideoEncoderError, type Video } from './film.ts';

const CONTAINERS = [
  { mimeType: 'video/mp4;codecs=avc1', extension: 'mp4' },
  { mimeType: 'video/webm', extension: 'webm' },
  { mimeType: 'video/mp4', extension: 'mp4' },
] as const;

const STILL_QUALITY = 0.95;

function stillOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const settle = (blob: Blob | null): void =>
      blob ? resolve(blob) : reject(new Error('A frame could not be kept.'));
    canvas.toBlob(settle, 'image/jpeg', STILL_QUALITY);
  });
}

/** For a browser with no WebCodecs. Its recorder runs in real time, so the frames are drawn first and played to it. */
export async function recordFilm({ canvas, frameCount, seconds, paint, signal }: Film): Promise<Video> {
  const container = CONTAINERS.find(({ mimeType }) => globalThis.MediaRecorder?.isTypeSupported(mimeType));
  if (!container || !canvas.captureStream) throw new NoVideoEncoderError();

  const stills: Blob[] = [];
  for (let frame = 0; frame < frameCount; frame++) {
    await paint(frame);
    signal.throwIfAborted();
    stills.push(await stillOf(canvas));
  }

  const stream = canvas.captureStream();
  const recorder = new MediaRecorder(stream, {
    mimeType: container.mimeType,
    videoBitsPerSecond: BITS_PER_SECOND,
  });
  const chunks: Blob[] = [];
  recorder.addEventListener('dataavailable', ({ data }) => chunks.push(data));
  const stopped = new Promise((resolve) => recorder.addEventListener('stop', resolve));
  try {
    recorder.start();
    const started = performance.now();
    for (const [frame, still] of stills.entries()) {
      const bitmap = await createImageBitmap(still);
      canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
      bitmap.close();
      const nextAt = started + ((frame + 1) * seconds * 1000) / frameCount;
      await new Promise((resolve) => setTimeout(resolve, nextAt - performance.now()));
      signal.throwIfAborted();
    }
  } finally {
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  await stopped;
  const blob = new Blob(chunks, { type: `video/${container.extension}` });
  if (blob.size === 0) throw new NoVideoEncoderError();
  return { blob, extension: container.extension };
}
