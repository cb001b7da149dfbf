import type { Choices, Field, Value } from '../../domain/gown/choices.ts';
import type { Fabric } from '../../domain/gown/gown.ts';
import type { Brief } from '../../domain/gown/settle-choices.ts';
import { choose, STRENGTHS, type Wish, wishesOfType } from '../wishes.ts';
import { takeStep } from './steps.ts';

const FABRIC_FIELDS = ['bodiceFabric', 'skirtFabric'] as const;

/** Of two fabrics named together, the richer makes the bodice and the airier the skirt. */
function bodiceRank(fabric: Fabric): number {
  if (fabric === 'lace' || fabric === 'sequin') return 2;
  return ['tulle', 'chiffon', 'organza'].includes(fabric) ? 0 : 1;
}

/** Gives fabrics named for no part to the bodice and skirt. "Swap the satin for crepe" touches only what was satin. */
function placeCloth(wishes: readonly Wish[], now: Choices | undefined, kept: ReadonlySet<Field>): Wish[] {
  const cloths = wishesOfType(wishes, 'cloth');
  const isRefused = (field: Field, fabric: Value | undefined): boolean =>
    wishesOfType(wishes, 'avoid').some(
      (wish) => wish.field === field && wish.values.some((value) => value === fabric),
    );
  const replaced = FABRIC_FIELDS.filter((field) => isRefused(field, now?.[field]));
  return (replaced.length > 0 ? replaced : FABRIC_FIELDS).flatMap((field) => {
    const sign = field === 'bodiceFabric' ? 1 : -1;
    const ranked = cloths.toSorted((a, b) =>
      a.strength === 'mood' ? 0 : sign * (bodiceRank(a.fabric) - bodiceRank(b.fabric)),
    );
    const best = ranked.at(-1);
    return best && !kept.has(field) ? [{ ...choose(field, best.fabric), strength: best.strength }] : [];
  });
}

/** Straps belong to the neckline and sleeves, so an edit to those lets convention choose them again. */
function withoutFollowers(now: Choices, chosen: Partial<Choices>, gainsSleeves: boolean): Partial<Choices> {
  const { straps: _straps, ...rest } = now;
  const baresShoulder =
    chosen.neckline !== now.neckline && (chosen.neckline === 'halter' || chosen.neckline === 'one-shoulder');
  return baresShoulder || (gainsSleeves && now.sleeveLength === 'none') ? rest : now;
}

/** Weighs wishes against each other: the stronger wins, and between equals the later. `now` is the gown being edited. */
export function writeBrief(wishes: readonly Wish[], now?: Choices): Brief {
  const kept = new Set(wishesOfType(wishes, 'keep').flatMap(({ fields }) => fields));
  const picks = new Map<Field, { value: Value; isFirm: boolean }>();
  const avoided: Partial<Record<Field, Value[]>> = {};
  const pick = (field: Field, value: Value, isFirm: boolean): void => {
    picks.delete(field);
    picks.set(field, { value, isFirm });
    avoided[field] = avoided[field]?.filter((other) => other !== value);
  };

  for (const strength of STRENGTHS) {
    const level = wishes.filter((wish) => wish.strength === strength);
    const steps = now ? wishesOfType(level, 'step').map((step) => takeStep(now, step)) : [];
    const stepped = new Map(steps.flatMap(Object.entries) as [Field, Value][]);
    for (const [field, value] of stepped) pick(field, value, true);
    for (const wish of [...placeCloth(level, now, kept), ...level]) {
      if (!('field' in wish) || (kept.has(wish.field) && strength !== 'said')) continue;
      // In "the V is too low", naming what she has already must not undo the step.
      if (wish.type === 'choose' && wish.value === now?.[wish.field] && stepped.has(wish.field)) continue;
      if (wish.type === 'choose') pick(wish.field, wish.value, strength !== 'mood' || now !== undefined);
      if (wish.type !== 'avoid') continue;
      avoided[wish.field] = [...(avoided[wish.field] ?? []), ...wish.values];
      if (wish.values.some((value) => value === picks.get(wish.field)?.value)) picks.delete(wish.field);
    }
  }

  const latestFirst = (isFirm: boolean): Partial<Choices> =>
    Object.fromEntries(
      [...picks]
        .reverse()
        .filter(([, picked]) => picked.isFirm === isFirm)
        .map(([field, { value }]) => [field, value]),
    );
  const chosen = latestFirst(true);
  const gainsSleeves =
    (chosen.sleeveLength ?? (avoided.sleeveLength?.includes('none') ? 'long' : 'none')) !== 'none';
  return {
    chosen,
    avoided,
    preferred: now ? withoutFollowers(now, chosen, gainsSleeves) : latestFirst(false),
  };
}
