import type { Neckline } from '../neckline.ts';
import { belowMirrored, curved } from '../outline.ts';

export const offShoulder: Neckline = ({ bust }) => ({
  front: belowMirrored(curved([0, 1.312], [bust * 0.5, 1.331], [bust * 1.1, 1.339])),
  back: belowMirrored(curved([0, 1.31], [bust * 0.4, 1.316], [bust * 1.1, 1.339])),
  covers: 'none',
  relief: 'crossover',
  isComplete: true,
});
