import { type Field, toChoices } from '../../domain/gown/choices.ts';
import type { Detail } from '../../domain/gown/details.ts';
import {
  type Alteration,
  alterByControl,
  alterByWords,
  type Look,
} from '../../workbench/fitting/alterations.ts';
import type { InspiredGown } from '../../workbench/inspiration/gown-from-inspiration.ts';

/** What she may call a part of the dress in a photo, and the details that come with it. */
const PARTS: Readonly<Record<string, readonly Detail[]>> = {
  'neckline|neck|collar': ['neckline', 'straps'],
  'sleeves?': ['sleeveLength', 'sleeveShape', 'sheerSleeves'],
  'straps?': ['straps'],
  'bodice|top': ['neckline', 'straps', 'sleeveLength', 'sleeveShape', 'sheerSleeves', 'bodiceFabric'],
  'shape|silhouette|cut': ['silhouette', 'fullness', 'waist'],
  skirt: ['silhouette', 'fullness', 'hem', 'treatment', 'slit', 'trainCm'],
  'length|hem': ['hem'],
  train: ['trainCm'],
  'fabric|material|cloth': ['bodiceFabric', 'skirtFabric'],
  'colou?r|shade|pattern|print': ['colour'],
};

/** A bare part is the photo's: "the sleeves from this". One she describes is not: "long sleeves", "the hem shorter". */
const barePart = (names: string): RegExp =>
  new RegExp(
    `(?<=(?:^|,|\\b(?:the|this|that|these|those|its|her|same|and|just|only|copy|match))\\s*)\\b(?:${names})\\b` +
      '(?=\\s*(?:$|[,.;!]|(?:from|of|like|as|on|and|with|but|only|please|too|in (?:this|that|the|my))\\b))',
    'gi',
  );

/** Words that only point at the photos, and that the parser would report as unknown. */
const POINTING =
  /\b(?:(?:like|from|in|as in|of|on|to) )?(?:this|that|these|those|the|my) (?:photo|picture|image|pic|inspiration|one)s?\b|\b(?:like|from|of) (?:this|that|these|those)\b|\b(?:copy|match|borrow)\b/gi;

/** Takes the parts she names from the photos, or the whole dress if she names none. Her other words come on top. */
export function borrowFromPhotos(now: Look, { gown, seen, notes }: InspiredGown, prompt: string): Alteration {
  const named = Object.entries(PARTS).filter(([names]) => barePart(names).test(prompt));
  const isWanted = (detail: Detail): boolean =>
    named.length === 0 || named.some(([, details]) => details.includes(detail));

  const theirs = toChoices(gown);
  const fields = seen.filter((field: Field) => field !== 'category' && isWanted(field));
  const borrowed = alterByControl(now, {
    choices: Object.fromEntries(fields.map((field) => [field, theirs[field]])),
    finish: isWanted('colour') ? { colour: gown.colour, pattern: gown.pattern } : {},
  });

  const rest = named.reduce((text, [names]) => text.replace(barePart(names), ''), prompt);
  const worded = alterByWords(borrowed, rest.replace(POINTING, ''));
  return { ...worded, prompt, adjustments: [...notes, ...borrowed.adjustments, ...worded.adjustments] };
}
