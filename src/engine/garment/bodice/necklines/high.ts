import { type Neckline, overBothShoulders } from '../neckline.ts';
import { curved } from '../outline.ts';

export const high: Neckline = (marks) =>
  overBothShoulders(marks, curved([0, 1.482], [marks.neck * 0.5, 1.486], [marks.neck, 1.5]), [
    [0, 1.505],
    [marks.neck, 1.5],
  ]);
