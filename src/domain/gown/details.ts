import { sameJson } from '../sync/same-json.ts';
import { type Field, toChoices } from './choices.ts';
import { CONVENTIONS } from './conventions.ts';
import type { Gown } from './gown.ts';

/** Anything about a gown that either she or we decide. Designs store these names. */
export type Detail = Field | 'colour' | 'lining' | 'pattern' | 'trims';

export const DETAILS = [...Object.keys(CONVENTIONS), 'colour', 'lining', 'pattern', 'trims'] as Detail[];

export function changedDetails(before: Gown, after: Gown): Detail[] {
  const [was, is] = [before, after].map((gown) => ({ ...gown, ...toChoices(gown) }));
  return DETAILS.filter((detail) => !sameJson(was?.[detail], is?.[detail]));
}

/** After a change, ours are what was ours and whatever moved with it, less what she has now asked for. */
export function stillSuggested(
  before: { gown: Gown; suggested: readonly string[] },
  after: Gown,
  asked: readonly Detail[],
): Detail[] {
  const ours = [...before.suggested, ...changedDetails(before.gown, after)];
  return DETAILS.filter((detail) => ours.includes(detail) && !asked.includes(detail));
}
