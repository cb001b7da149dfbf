import type { Gown } from '../../../domain/gown/gown.ts';
import type { Shape } from '../../body/shape.ts';
import { BACK_CUTS } from './backs.ts';
import { type Marks, marksFor, type NecklineDraft, straplessBack } from './neckline.ts';
import { sweetheart } from './necklines/sweetheart.ts';
import { NECKLINE_DRAFTS } from './necklines.ts';
import { belowMirrored, bowl, type Cut, onBoth, onEither, overShoulder } from './outline.ts';

export interface Panel {
  edge: Cut;
  lining: Cut;
}

export interface BodiceCuts {
  front: Panel;
  back: Panel;
  covers: NecklineDraft['covers'];
  relief: NecklineDraft['relief'];
}

const EVERYWHERE: Cut = () => 1;

/** Beside a sleeve, a strap runs out to meet it. */
function straps({ strap, shoulder, hasSleeves }: Marks): Cut {
  if (hasSleeves) return (x) => Math.abs(x) - shoulder * 0.66;
  return (x) => Math.min(Math.abs(x) - strap.inner, strap.outer - Math.abs(x));
}

/** The top edge of the bodice and of its lining, from the neckline, straps, sleeves and back together. */
export function draftBodice(gown: Gown, shape: Shape): BodiceCuts {
  const marks = marksFor(gown, shape);
  const draft = NECKLINE_DRAFTS[gown.neckline](marks);
  const addsStraps = draft.covers === 'none' && !draft.isComplete && gown.straps !== 'none';
  const strapped = (cut: Cut): Cut => (addsStraps ? onEither(cut, straps(marks)) : cut);
  const sheerFront =
    draft.hasSheerYoke || (gown.fabrics.bodice === 'lace' && marks.hasSleeves && gown.sleeves.sheer);
  const backLining =
    gown.back === 'illusion' ? belowMirrored(overShoulder(bowl(1.15, [marks.bust * 0.8, 1.3]))) : EVERYWHERE;
  return {
    front: { edge: strapped(draft.front), lining: sheerFront ? sweetheart(marks).front : EVERYWHERE },
    back: {
      edge: strapped(onBoth(draft.back, draft.isComplete ? EVERYWHERE : BACK_CUTS[gown.back](marks))),
      lining: sheerFront || gown.back === 'illusion' ? onBoth(straplessBack(marks), backLining) : EVERYWHERE,
    },
    relief: draft.relief,
    covers: addsStraps && marks.hasSleeves ? 'both' : draft.covers,
  };
}
