import { type Neckline, overBothShoulders } from '../neckline.ts';
import { bowl, overShoulder } from '../outline.ts';

export const scoop: Neckline = (marks) => {
  const edge = overShoulder(bowl(1.318, [marks.strap.inner, Math.min(marks.strap.base + 0.01, 1.42)]));
  return overBothShoulders(marks, edge, edge);
};
