import { directionOf } from '../applying/steps.ts';
import { FIELDS_OF_PART } from '../lexicon/parts.ts';
import type { Sense } from '../lexicon/term.ts';
import { choose, leaning, noTrim, opposite, step, type Wish } from '../wishes.ts';
import {
  type Clause,
  describes,
  hasRole,
  isContent,
  isUnknown,
  type Mention,
  sensesOf,
  topicAlone,
} from './mention.ts';

const denial = ({ wishes: [first], denied }: Sense): readonly Wish[] =>
  denied ?? (first ? opposite(first) : []);

/** The small words just before a mention, back to the last word of substance. */
function leadIn(clause: Clause, mention: Mention): Clause {
  const before = clause.slice(0, clause.indexOf(mention));
  return before.slice(before.findLastIndex(isContent) + 1);
}

/** Positive for more of it, negative for less, 0 if she isn't comparing. "A bit" halves it and "much" doubles it. */
function degreeOf(clause: Clause, mention: Mention): number {
  const lead = leadIn(clause, mention);
  const sizer = clause.find(
    (other) => other.sizes === mention || (other.sizes && lead.includes(other.sizes)),
  );
  const size = sizer?.amount === undefined || sizer.comparative ? 1 : sizer.amount < 0.5 ? 0.5 : 2;
  const isTooMuch = [...lead, ...(sizer ? leadIn(clause, sizer) : [])].some((other) => hasRole(other, 'too'));
  if (sizer?.comparative) return (sizer.amount ?? 1) < 0.5 ? -1 : 1;
  if (isTooMuch) return sizer && !lead.includes(sizer) && (sizer.amount ?? 1) < 0.5 ? 1 : -Math.min(size, 1);
  if (lead.some((other) => hasRole(other, 'less'))) return -size;
  const isLacking =
    hasRole(clause[clause.indexOf(mention) + 1], 'enough') || lead.some((other) => hasRole(other, 'enough'));
  if (isLacking && mention.stance === 'refused') return 1;
  return mention.comparative || lead.some((other) => hasRole(other, 'more')) ? size : 0;
}

/** A measure is a change, not a length, in "30 cm longer", "by 30 cm" and "take 30 cm off". */
function isChangeBy(clause: Clause, measure: Mention): boolean {
  const next = clause[clause.indexOf(measure) + 1];
  const isAdded =
    leadIn(clause, measure).some((other) => hasRole(other, 'add')) && hasRole(next, 'to', 'link', 'more');
  return (
    leadIn(clause, measure).some((other) => hasRole(other, 'by')) ||
    next?.comparative === true ||
    hasRole(next, 'away', 'more', 'less') ||
    isAdded
  );
}

function stepsFor(sense: Sense, degree: number, clause: Clause): readonly Wish[] {
  const [first] = sense.wishes;
  if (first?.type === 'trim') return [{ ...first, by: degree }];
  if (first?.type === 'shade') return [{ ...first, by: first.by * degree }];
  if (first?.type === 'cloth' && first.fabric === 'lace' && degree > 0)
    return [choose('bodiceFabric', 'lace'), step('skirtFabric', 1)];
  const scale = sense.scale ?? (first && directionOf(first));
  if (!scale) return degree > 0 ? sense.wishes : denial(sense);
  const cm = clause.find((other) => other.cm !== undefined && isChangeBy(clause, other))?.cm;
  return [{ ...step(scale.field, scale.direction * degree), cm }];
}

function measuredChange(clause: Clause, measure: Mention): Wish[] {
  if (clause.some((other) => other.comparative)) return [];
  const shortens = clause.some((other) => hasRole(other, 'away', 'less', 'take', 'remove'));
  const [wish] = sensesOf(measure)[0]?.wishes ?? [];
  return [{ ...step(wish?.type === 'choose' ? wish.field : 'hem', shortens ? -1 : 1), cm: measure.cm }];
}

function keptWishes(mention: Mention): Wish[] {
  const topics = sensesOf(mention).flatMap(({ wishes: [wish] }) =>
    wish && 'field' in wish ? [wish.field] : [],
  );
  const fields = (mention.part && FIELDS_OF_PART[mention.part]) ?? topics;
  const trims = sensesOf(mention).flatMap(({ wishes }) => wishes.filter((wish) => wish.type === 'trim'));
  return [{ type: 'keep', fields, strength: 'said' }, ...trims];
}

/** Details that only the words around a wish can give. */
function inContext(wish: Wish, mention: Mention, clause: Clause, isEdit: boolean): Wish[] {
  const at = clause.indexOf(mention);
  if (wish.type === 'trim') {
    const isAllOver = !wish.where && clause[at + 1]?.part === 'all-over';
    const density = clause.find((other) => other.sizes === mention)?.amount;
    const isConfined =
      wish.where && clause.some((other) => hasRole(other, 'only')) && mention.owners.length === 1;
    return [
      ...(isConfined ? [noTrim(wish.kinds)] : []),
      { ...wish, density, where: isAllOver ? 'all-over' : wish.where },
    ];
  }
  const isSome = leadIn(clause, mention).some((other) => hasRole(other, 'add') || other.amount === 0.25);
  if (wish.type === 'cloth' && wish.fabric === 'lace' && isSome) return [choose('bodiceFabric', 'lace')];
  if (wish.type === 'colour') {
    // The second word of "navy blue" adds nothing, and "gold embroidery" says little of the gown's own colour.
    if (topicAlone(clause[at - 1]) === 'colour') return [];
    if (
      topicAlone(clause[at + 1]) === 'trim' &&
      !clause.slice(at).some((other) => other.part === 'dress' || topicAlone(other) === 'silhouette')
    )
      return isEdit ? [] : leaning(wish);
  }
  return [wish];
}

function wishesOf(mention: Mention, clause: Clause, isEdit: boolean): readonly Wish[] {
  const senses = sensesOf(mention);
  if (mention.stance === 'withdrawn') return [];
  if (mention.stance === 'kept' && isEdit) return keptWishes(mention);
  if (isEdit && mention.cm !== undefined && isChangeBy(clause, mention))
    return measuredChange(clause, mention);

  const times = clause.find((other) => other.times)?.times;
  if (isEdit && times && (mention.part === 'train' || mention.part === 'veil')) {
    return [{ ...step(mention.part === 'train' ? 'trainCm' : 'veilCm', 1), times }];
  }
  if (isEdit && times && mention.owners.length > 0) return [];

  const degree = degreeOf(clause, mention);
  const isLacking = degree > 0 && clause.some((other) => hasRole(other, 'enough'));
  if (mention.stance === 'refused' && !isLacking) {
    const isLength = mention.owners.some(({ part }) => part === 'train' || part === 'veil');
    return senses.flatMap((sense) =>
      isEdit && isLength && degree < 0 ? stepsFor(sense, degree, clause) : denial(sense),
    );
  }
  if (degree !== 0 && isEdit) return senses.flatMap((sense) => stepsFor(sense, degree, clause));
  if (degree < 0) return senses.flatMap(denial);
  return senses.flatMap(({ wishes }) => wishes.flatMap((wish) => inContext(wish, mention, clause, isEdit)));
}

/** "Ivory over champagne" names a lining, which a Gown doesn't hold. */
function isLining(clause: Clause, mention: Mention): boolean {
  const at = clause.indexOf(mention);
  return (
    hasRole(clause[at - 1], 'over') &&
    describes(clause[at - 2]) &&
    ['colour', 'cloth'].includes(topicAlone(mention) ?? '')
  );
}

function isUnused(mention: Mention, clause: Clause, isEdit: boolean): boolean {
  if (isUnknown(mention) || mention.part === 'other' || isLining(clause, mention)) return true;
  if (isEdit && mention.cm !== undefined && isChangeBy(clause, mention)) return false;
  return describes(mention) && !mention.everyday && sensesOf(mention).length === 0;
}

/** Turns the marked-up clauses into wishes, in the order she made them, and names the words that gave none. */
export function stateWishes(
  clauses: readonly Clause[],
  isEdit: boolean,
): { wishes: Wish[]; unknown: string[] } {
  const wishes: Wish[] = [];
  const unknown = new Map<string, string>();
  for (const clause of clauses) {
    for (const mention of clause) {
      if (isUnused(mention, clause, isEdit)) unknown.set(mention.typed.toLowerCase(), mention.typed);
      else if (isContent(mention)) wishes.push(...wishesOf(mention, clause, isEdit));
    }
  }
  return { wishes, unknown: [...unknown.values()].filter(Boolean) };
}
