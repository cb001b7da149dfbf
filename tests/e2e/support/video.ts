import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

/** Plays a saved video in the browser. `frames` are PNGs of its start and its middle. */
export async function readVideo(page: Page, path: string) {
  const { frames, ...facts } = await page.evaluate(
    async (base64) => {
      const video = document.createElement('video');
      const once = (name: string) =>
        new Promise((resolve, reject) => {
          video.addEventListener(name, resolve, { once: true });
          video.addEventListener('error', () => reject(new Error(video.error?.message)));
        });
      video.src = URL.createObjectURL(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      await once('loadeddata');
      const { videoWidth: width, videoHeight: height, duration: seconds } = video;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const stills = [];
      for (const time of [0.01, seconds / 2]) {
        video.currentTime = time;
        await once('seeked');
        const frame = await createImageBitmap(video);
        canvas.getContext('2d')?.drawImage(frame, 0, 0);
        stills.push(canvas.toDataURL().split(',')[1]);
      }
      return { width, height, seconds, frames: stills };
    },
    await readFile(path, 'base64'),
  );
  return { ...facts, frames: frames.map((frame) => Buffer.from(frame, 'base64')) };
}
