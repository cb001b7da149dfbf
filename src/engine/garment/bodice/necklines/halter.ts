import { type Neckline, straplessBack, UNDERARM } from '../neckline.ts';
import { belowMirrored, curved, onBoth, onEither } from '../outline.ts';

const COLLAR = { bottom: 1.468, top: 1.49 };

export const halter: Neckline = (marks) => {
  const { bust, neck } = marks;
  const bib = belowMirrored([
    [neck, 2],
    ...curved([neck, COLLAR.bottom], [bust * 0.68, 1.375], [bust * 1.05, UNDERARM]),
  ]);
  return {
    front: onBoth(bib, belowMirrored(curved([0, 1.462], [neck * 0.5, 1.468], [neck, COLLAR.top]))),
    back: onEither(straplessBack(marks), (_, y) => Math.min(y - COLLAR.bottom, COLLAR.top - y)),
    covers: 'none',
    isComplete: true,
  };
};
