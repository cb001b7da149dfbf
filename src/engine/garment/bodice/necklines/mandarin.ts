import { type Neckline, overBothShoulders } from '../neckline.ts';
import { curved } from '../outline.ts';

export const mandarin: Neckline = (marks) =>
  overBothShoulders(marks, curved([0, 1.44], [0.012, 1.474], [marks.neck, 1.5]), [
    [0, 1.505],
    [marks.neck, 1.5],
  ]);
