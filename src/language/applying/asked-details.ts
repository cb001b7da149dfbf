import { type Field, toChoices, type Value } from '../../domain/gown/choices.ts';
import { DETAILS, type Detail } from '../../domain/gown/details.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import type { Brief } from '../../domain/gown/settle-choices.ts';
import type { Wish } from '../wishes.ts';

const FINISH_WISHED: Partial<Record<Wish['type'], Detail>> = {
  colour: 'colour',
  shade: 'colour',
  lining: 'lining',
  trim: 'trims',
  'no-trim': 'trims',
  'no-pattern': 'pattern',
};

const ABSENT: readonly Value[] = [0, false, 'none'];

/** What stands in the gown because she asked for it. A mood, or ruling something out, leaves the choice to us. */
export function askedDetails(wishes: readonly Wish[], { chosen, avoided = {} }: Brief, gown: Gown): Detail[] {
  const choices = toChoices(gown);
  const asked = [
    ...(Object.keys(chosen) as Field[]).filter((field) => chosen[field] === choices[field]),
    // "No train" leaves us nothing to choose.
    ...(Object.keys(avoided) as Field[]).filter(
      (field) => avoided[field]?.length && ABSENT.includes(choices[field]),
    ),
    ...wishes.filter(({ strength }) => strength !== 'mood').map(({ type }) => FINISH_WISHED[type]),
  ];
  return DETAILS.filter((detail) => asked.includes(detail));
}
