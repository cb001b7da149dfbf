import { type Neckline, overBothShoulders } from '../neckline.ts';
import { overShoulder } from '../outline.ts';

export const square: Neckline = (marks) => {
  const edge = overShoulder([
    [0, 1.328],
    [marks.strap.inner, 1.328],
  ]);
  return overBothShoulders(marks, edge, edge);
};
