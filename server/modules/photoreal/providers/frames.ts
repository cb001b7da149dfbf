import type { Frame } from './provider.ts';

/** About a megapixel, with edges divisible by 32, at which a model is least apt to shift or zoom. Each ratio is exact. */
const UPRIGHT: Frame[] = [
  { ratio: '4:5', width: 896, height: 1120 },
  { ratio: '3:4', width: 864, height: 1152 },
  { ratio: '2:3', width: 832, height: 1248 },
  { ratio: '9:16', width: 864, height: 1536 },
];

function turned({ ratio, width, height }: Frame): Frame {
  return { ratio: ratio.split(':').reverse().join(':'), width: height, height: width };
}

export const MEGAPIXEL_FRAMES: readonly Frame[] = [
  { ratio: '1:1', width: 1024, height: 1024 },
  ...UPRIGHT,
  ...UPRIGHT.map(turned),
];

/** The sizes that every GPT Image model takes, and so any gateway to one. */
export const OPENAI_FRAMES: readonly Frame[] = [
  { ratio: '1:1', width: 1024, height: 1024 },
  { ratio: '2:3', width: 1024, height: 1536 },
  { ratio: '3:2', width: 1536, height: 1024 },
];
