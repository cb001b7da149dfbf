import { type Neckline, overBothShoulders } from '../neckline.ts';
import { bowl, overShoulder } from '../outline.ts';

export const bateau: Neckline = (marks) => {
  const edge = overShoulder(bowl(1.407, [marks.shoulder * 0.72, 1.444]));
  return overBothShoulders(marks, edge, edge);
};
