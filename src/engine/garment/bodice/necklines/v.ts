import { type Marks, type Neckline, type NecklineDraft, overBothShoulders } from '../neckline.ts';
import { bowl, curved, overShoulder } from '../outline.ts';

export function vTo(point: number, marks: Marks): NecklineDraft {
  const { inner, base } = marks.strap;
  const front = curved([0, point], [inner * 0.55, point + (base - point) * 0.5], [inner, base]);
  const back = bowl(base - 0.06, [inner, base + 0.01]);
  return overBothShoulders(marks, overShoulder(front), overShoulder(back));
}

export const v: Neckline = (marks) => vTo(1.275, marks);
