import { armhole, type Neckline, UNDERARM } from '../neckline.ts';
import { below, curved, onBoth, overShoulder } from '../outline.ts';

export const oneShoulder: Neckline = (marks) => {
  const { bust, shoulder } = marks;
  const diagonal = below(
    overShoulder(
      curved([-bust * 1.05, UNDERARM], [-bust * 0.55, 1.335], [0, 1.372], [shoulder * 0.52, 1.44]),
    ),
  );
  const cut = marks.hasSleeves ? diagonal : onBoth(diagonal, armhole(marks, [shoulder * 0.86, 1.43]));
  return { front: cut, back: cut, covers: 'left', isComplete: true };
};
