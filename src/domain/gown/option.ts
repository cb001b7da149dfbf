import type { Choices, Field, Value } from './choices.ts';

/** What an option forbids in another field, with the reason in words for her. */
export interface Rule {
  field: Field;
  allows: (value: Value) => boolean;
  reason: string;
}

export interface Named {
  label: string;
  /** Words that name it wherever they stand. Case, accents, hyphens, plurals and typos need no entry. */
  synonyms: readonly string[];
  /** Words that name it only beside their part: "high" is one thing on a neck and another on a waist. */
  qualifiers?: readonly string[];
}

export interface Option<V = Value> extends Named {
  /** How it reads inside a sentence. */
  phrase: string;
  description: string;
  rulesOut?: readonly Rule[];
  /** What it becomes when it has to give way to another choice. */
  nearest?: V;
}

export type Options<V extends string> = Readonly<Record<V, Option<V>>>;

export function never<F extends Field>(field: F, values: readonly Choices[F][], reason: string): Rule {
  return { field, allows: (value) => !values.some((banned) => banned === value), reason };
}

export function allBut<F extends Field>(field: F, values: readonly Choices[F][], reason: string): Rule {
  return { field, allows: (value) => values.some((allowed) => allowed === value), reason };
}

/** A comma-separated list, which keeps a long run of synonyms readable. */
export function words(list: string): string[] {
  return list.split(',').map((word) => word.trim());
}
