import sharp, { type Sharp } from 'sharp';
import type { Size } from '../providers/provider.ts';

export interface Raster extends Size {
  channels: 1 | 3;
  data: Uint8Array;
}

export async function toRaster(picture: Sharp, channels: Raster['channels'] = 3): Promise<Raster> {
  const { data, info } = await picture
    .flatten({ background: 'white' })
    .toColourspace(channels === 1 ? 'b-w' : 'srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels };
}

export function fromRaster({ data, width, height, channels }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels } });
}

/** The value at any place, between the four pixels round it. A pixel's centre is at a half, and edges carry on. */
export function sample({ data, width, height, channels }: Raster, x: number, y: number, channel = 0): number {
  const across = Math.min(Math.max(x - 0.5, 0), width - 1);
  const down = Math.min(Math.max(y - 0.5, 0), height - 1);
  const column = Math.floor(across);
  const row = Math.floor(down);
  const at = (row * width + column) * channels + channel;
  const right = column < width - 1 ? channels : 0;
  const below = row < height - 1 ? width * channels : 0;
  const share = across - column;
  const upper = (data[at] ?? 0) * (1 - share) + (data[at + right] ?? 0) * share;
  const lower = (data[at + below] ?? 0) * (1 - share) + (data[at + below + right] ?? 0) * share;
  return upper + (lower - upper) * (down - row);
}
