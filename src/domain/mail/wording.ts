import type { Faults } from '../forms/fields.ts';

/** The part of a letter that staff write. Its button, code and small print are no part of it. */
export interface Wording {
  subject: string;
  body: string;
}

export interface PlaceholderRules {
  allowed: string[];
  /** What the body must hold for the letter to do its job. */
  required: string[];
}

/** Also as people type it from habit: `{{ Name }}`. */
const PLACEHOLDER = /\{\{?([^{}]{0,40})\}\}?/g;

const nameOf = (typed = ''): string => typed.trim().toLowerCase();
const namesIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].map(([, name]) => nameOf(name));

/** In one pass, so that braces in a value stay as they are. */
export function fillWording(
  { subject, body }: Wording,
  values: Record<string, string>,
): { subject: string; paragraphs: string[] } {
  const known = new Map(Object.entries(values));
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_, name) => known.get(nameOf(name)) ?? '');
  return {
    subject: fill(subject).replace(/\s+/g, ' ').trim(),
    paragraphs: fill(body)
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.trim())
      .filter(Boolean),
  };
}

export function placeholderFaults({ subject, body }: Wording, rules: PlaceholderRules): Faults<Wording> {
  const lost = rules.required.find((name) => !namesIn(body).includes(name));
  return {
    subject: strayFault(subject, rules),
    body: strayFault(body, rules) ?? (lost && `Please keep {${lost}} in the message`),
  };
}

function strayFault(text: string, { allowed }: PlaceholderRules): string | undefined {
  const unknown = namesIn(text).find((name) => !allowed.includes(name));
  const offered = allowed.map((name) => `{${name}}`).join(', ');
  if (unknown !== undefined) return `There is no {${unknown}} here. You can use ${offered}`;
  return /[{}]/.test(text.replace(PLACEHOLDER, '')) ? 'A brace is not part of a placeholder' : undefined;
}
