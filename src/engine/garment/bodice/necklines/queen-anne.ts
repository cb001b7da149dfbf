import { type Neckline, overBothShoulders } from '../neckline.ts';
import { bowl, curved, overShoulder } from '../outline.ts';

export const queenAnne: Neckline = (marks) => {
  const { bust, neck } = marks;
  const cups = curved([0, 1.288], [bust * 0.22, 1.32], [bust * 0.62, 1.342]);
  const side = [neck * 1.1, 1.468] as const;
  return overBothShoulders(marks, overShoulder([...cups, side]), overShoulder(bowl(1.466, side)));
};
