import { type Neckline, straplessBack, UNDERARM } from '../neckline.ts';
import { belowMirrored, curved } from '../outline.ts';

export const straight: Neckline = (marks) => ({
  front: belowMirrored(curved([0, 1.331], [marks.bust * 0.75, 1.329], [marks.bust * 1.06, UNDERARM])),
  back: straplessBack(marks),
  covers: 'none',
});
