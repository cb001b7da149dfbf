import { type Neckline, overBothShoulders } from '../neckline.ts';
import { bowl, overShoulder } from '../outline.ts';

export const jewel: Neckline = (marks) => {
  const side = [marks.neck * 1.15, 1.468] as const;
  return overBothShoulders(marks, overShoulder(bowl(1.418, side)), overShoulder(bowl(1.45, side)));
};
