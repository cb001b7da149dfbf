import type { Region } from 'sharp';
import type { Box } from '../../../../src/domain/picture.ts';
import { type Alignment, alignHead, type Placement } from './align-head.ts';
import { type Raster, sample } from './raster.ts';

/** Below this the heads are posed differently, and her face would sit askew on the new one. */
const MIN_LIKENESS = 0.7;
const MAX_TILT = 0.15;
const MAX_ZOOM = 1.35;
/** In pixels. A smaller face has no features to line up. */
const MIN_FACE = 32;
/** As a share of the picture. The box comes from a device, and no full-length picture has a larger face. */
const MAX_FACE = 1 / 3;

/** A ring, in shares of the oval of her face. Her own pixels fade out across one. */
interface Edge {
  from: number;
  to: number;
}
/** Takes in her own jaw, and so needs what is round her head to be unchanged. Any wider would bring the drawn neck. */
const ROUND_HER_FACE: Edge = { from: 1, to: 1.2 };
const WITHIN_HER_FACE: Edge = { from: 0.72, to: 1.02 };
const SURROUNDINGS: Edge = { from: 1.15, to: 1.4 };
/** In levels of 255. */
const SAME_SURROUNDINGS = 16;
/** The share of them that may differ, since her neck and hair are always redrawn. */
const REDRAWN = 0.3;

/** One pixel of the reply near her face. `radius` is 1 on the oval of her face. */
type Visit = (index: number, radius: number, own: (channel: number) => number) => void;

/**
 * Paints her face from the guide over the reply's, where the two line up. Her pixels are moved and never recoloured:
 * matching them to the reply would take on any lightening of her skin.
 */
export async function restoreFace(
  guide: Raster,
  reply: Raster,
  box: Box,
): Promise<'restored' | 'no-face' | 'misaligned'> {
  const { width, height } = guide;
  const face = {
    left: box.left * width,
    top: box.top * height,
    width: box.width * width,
    height: box.height * height,
  };
  if (!isInPicture(box) || Math.min(face.width, face.height) < MIN_FACE || face.width > 2 * face.height)
    return 'no-face';
  const head = await alignHead(guide, reply, face);
  if (!isClose(head)) return 'misaligned';

  const differences: number[] = [];
  roundFace(guide, face, head, (index, radius, own) => {
    if (radius < SURROUNDINGS.from) return;
    differences.push(
      Math.max(...[0, 1, 2].map((channel) => Math.abs(own(channel) - (reply.data[index + channel] ?? 0)))),
    );
  });
  const changed =
    differences.filter((difference) => difference > SAME_SURROUNDINGS).length / differences.length;
  const { from, to } = changed < REDRAWN ? ROUND_HER_FACE : WITHIN_HER_FACE;

  roundFace(guide, face, head, (index, radius, own) => {
    const depth = Math.min(Math.max((to - radius) / (to - from), 0), 1);
    const share = depth * depth * (3 - 2 * depth);
    for (let channel = 0; channel < 3; channel++) {
      const drawn = reply.data[index + channel] ?? 0;
      reply.data[index + channel] = Math.round(drawn + (own(channel) - drawn) * share);
    }
  });
  return 'restored';
}

function isClose({ likeness, tilt, scale }: Alignment): boolean {
  return likeness >= MIN_LIKENESS && Math.abs(tilt) <= MAX_TILT && Math.max(scale, 1 / scale) <= MAX_ZOOM;
}

function isInPicture({ left, top, width, height }: Box): boolean {
  const isInside = (middle: number): boolean => middle > 0 && middle < 1;
  return Math.max(width, height) <= MAX_FACE && isInside(left + width / 2) && isInside(top + height / 2);
}

function roundFace(guide: Raster, face: Region, { x, y, scale, tilt }: Placement, visit: Visit): void {
  const reach = (Math.max(face.width, face.height) / 2) * scale * SURROUNDINGS.to;
  const [cos, sin] = [Math.cos(tilt) / scale, Math.sin(tilt) / scale];
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(guide.height, y + reach); row++) {
    for (
      let column = Math.max(0, Math.floor(x - reach));
      column < Math.min(guide.width, x + reach);
      column++
    ) {
      const across = (column + 0.5 - x) * cos + (row + 0.5 - y) * sin;
      const down = (row + 0.5 - y) * cos - (column + 0.5 - x) * sin;
      const radius = 2 * Math.hypot(across / face.width, down / face.height);
      if (radius >= SURROUNDINGS.to) continue;
      visit((row * guide.width + column) * 3, radius, (channel) =>
        sample(guide, face.left + face.width / 2 + across, face.top + face.height / 2 + down, channel),
      );
    }
  }
}
