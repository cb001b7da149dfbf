import { type Choices, type Field, type Finish, toChoices, toGown } from './choices.ts';
import type { Gown, Trim } from './gown.ts';
import { type Brief, settleChoices } from './settle-choices.ts';

export interface Resolution {
  gown: Gown;
  /** Each thing that had to give way, and why, in words for her. */
  adjustments: { field: Field | 'trims'; reason: string }[];
}

function homeFor(trim: Trim, choices: Choices): { where: Trim['where']; reason: string } | undefined {
  if (trim.where === 'train' && choices.trainCm === 0) {
    return { where: 'hem', reason: 'There is no train, so its trim moves to the hem.' };
  }
  if (trim.where === 'sleeves' && choices.sleeveLength === 'none') {
    return { where: 'bodice', reason: 'There are no sleeves, so their trim moves to the bodice.' };
  }
  return undefined;
}

/** The gown that best answers a brief. */
export function gownFromBrief(brief: Brief, finish: Finish): Resolution {
  const { choices, adjustments } = settleChoices(brief);
  const reasons = new Set<string>();
  const trims = new Map<string, Trim>();
  for (const trim of finish.trims) {
    const home = homeFor(trim, choices);
    if (home) reasons.add(home.reason);
    const where = home?.where ?? trim.where;
    trims.set(`${trim.kind} ${where}`, { ...trim, where });
  }
  return {
    gown: toGown(choices, { ...finish, trims: [...trims.values()] }),
    adjustments: [...adjustments, ...[...reasons].map((reason) => ({ field: 'trims' as const, reason }))],
  };
}

/** Makes a gown possible to sew. What she has just chosen, `change`, stands, and the rest gives way to it. */
export function resolveGown(gown: Gown, change: Partial<Choices> = {}): Resolution {
  return gownFromBrief({ chosen: change, preferred: toChoices(gown) }, gown);
}
