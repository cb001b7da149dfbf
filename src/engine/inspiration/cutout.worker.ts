import { segmentForeground } from '@imgly/background-removal';
import { expose } from 'comlink';
import { type Plane, planeOf } from '../raster/plane.ts';
import { decodeWhole } from './decode-whole.ts';

/** Defined by scripts/vite/cutout-model.ts. */
declare const CUTOUT_MODEL_FOLDER: string;

/** The photo's subject against its background. `onDownload` gets the share of the model that has arrived. */
async function cutOut(photo: Blob, onDownload: (share: number) => void): Promise<Plane> {
  const pixels = await decodeWhole(photo);
  const { width, height } = pixels;
  const raw = new Blob([new Uint8Array(pixels.data)], {
    type: `image/x-rgba8;width=${width};height=${height}`,
  });
  const matte = await segmentForeground(raw, {
    publicPath: new URL(CUTOUT_MODEL_FOLDER, location.href).href,
    model: 'small',
    proxyToWorker: false,
    output: { format: 'image/x-alpha8' },
    progress: (key, arrived, total) => {
      if (key.startsWith('fetch:/models/')) onDownload(arrived / total);
    },
  });
  const bytes = new Uint8Array(await matte.arrayBuffer());
  return planeOf(pixels, (index) => bytes[index] / 255);
}

export type CutOut = typeof cutOut;

expose(cutOut);
