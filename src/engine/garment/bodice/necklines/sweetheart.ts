import { type Neckline, straplessBack, UNDERARM } from '../neckline.ts';
import { belowMirrored, curved } from '../outline.ts';

export const sweetheart: Neckline = (marks) => {
  const { bust } = marks;
  const edge = curved(
    [0, 1.284],
    [bust * 0.2, 1.317],
    [bust * 0.56, 1.34],
    [bust * 0.86, 1.326],
    [bust * 1.05, UNDERARM],
  );
  return { front: belowMirrored(edge), back: straplessBack(marks), covers: 'none', relief: 'crossover' };
};
