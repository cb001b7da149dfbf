import type { Cut } from '../cut/cut.ts';
import type { Option } from '../gown/option.ts';

export interface DesignDetail {
  part: string;
  choice: string;
  /** How it is made, with its figures. */
  making: string;
}

type Words = string | false | 0 | undefined;

export function row(
  part: string,
  choice: string | Pick<Option, 'label' | 'description'>,
  ...making: Words[]
): DesignDetail {
  const [label, description] = typeof choice === 'string' ? [choice] : [choice.label, choice.description];
  return { part, choice: label, making: [description, ...making].filter(Boolean).join(' ') };
}

/** Null where another row says it, or where the gown has no such part. */
export type Describe = (cut: Cut) => DesignDetail | null;
