import { optionFor } from './catalogue.ts';
import type { Choices, Field, Value } from './choices.ts';
import { CONVENTIONS } from './conventions.ts';

export interface Brief {
  /** What she asked for. Where two can't be sewn together, the earlier key wins. */
  chosen: Partial<Choices>;
  /** What stands unless something above forbids it: a mood's leanings, or the gown being edited. */
  preferred?: Partial<Choices>;
  avoided?: Partial<Record<Field, readonly Value[]>>;
}

/** A choice that had to give way, and why, in words for her. */
export interface Adjustment {
  field: Field;
  reason: string;
}

const FIELDS = Object.keys(CONVENTIONS) as Field[];
const fieldsOf = (choices: Partial<Choices>): Field[] => Object.keys(choices) as Field[];

function objectionBy(field: Field, value: Value, other: Field, otherValue: Value): string | undefined {
  const rules = optionFor(field, value)?.rulesOut;
  return rules?.find((rule) => rule.field === other && !rule.allows(otherValue))?.reason;
}

/** Why a value can't join the others, if it can't. */
function objectionTo(field: Field, value: Value, others: Partial<Choices>): string | undefined {
  for (const other of fieldsOf(others)) {
    const otherValue = others[other];
    if (other === field || otherValue === undefined) continue;
    const reason =
      objectionBy(field, value, other, otherValue) ?? objectionBy(other, otherValue, field, value);
    if (reason) return reason;
  }
  return undefined;
}

/** Turns a brief into a whole set of choices that can be sewn, filling what it leaves open by convention. */
export function settleChoices({ chosen, preferred = {}, avoided = {} }: Brief): {
  choices: Choices;
  adjustments: Adjustment[];
} {
  const wanted = { ...preferred, ...chosen };
  const adjustments: Adjustment[] = [];
  let settled: Partial<Choices> = {};

  const isWelcome = (field: Field, value: Value): boolean => !avoided[field]?.includes(value);
  const hasRoom = (field: Field, others: Partial<Choices>, welcomeOnly: boolean): boolean =>
    field in others ||
    CONVENTIONS[field](others).some(
      (value) => (!welcomeOnly || isWelcome(field, value)) && !objectionTo(field, value, others),
    );
  const leavesRoom = (field: Field, value: Value, welcomeOnly: boolean): boolean =>
    FIELDS.every((other) =>
      hasRoom(other, { ...settled, [field]: value }, welcomeOnly && hasRoom(other, settled, true)),
    );

  for (const field of new Set([...fieldsOf(chosen), ...FIELDS])) {
    const wish = wanted[field];
    const nearest = wish === undefined ? undefined : optionFor(field, wish)?.nearest;
    const possible = [wish, nearest, ...CONVENTIONS[field]({ ...wanted, ...settled })].filter(
      (value) => value !== undefined && !objectionTo(field, value, settled),
    ) as Value[];
    const value =
      possible.find((candidate) =>
        candidate === chosen[field]
          ? leavesRoom(field, candidate, false)
          : isWelcome(field, candidate) && leavesRoom(field, candidate, true),
      ) ?? possible.find((candidate) => leavesRoom(field, candidate, false));

    if (wish !== undefined && value !== wish) {
      const reason = objectionTo(field, wish, settled) ?? objectionTo(field, wish, wanted);
      if (reason) adjustments.push({ field, reason });
    }
    settled = { ...settled, [field]: value };
  }
  return { choices: settled as Choices, adjustments };
}
