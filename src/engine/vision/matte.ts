import { runModel } from './models.ts';
import { type Mask, maskOver, type Region } from './region.ts';

const SIDE = 256;

/** Person against background. The model expects a head and shoulders, and is finer the closer the region. */
export async function findMatte(photo: ImageBitmap, region: Region): Promise<Mask> {
  const outputs = await runModel('matte', photo, region);
  return maskOver(region, { width: SIDE, height: SIDE, values: outputs(SIDE * SIDE) });
}
