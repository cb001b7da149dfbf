import type { TrimKind } from '../../domain/gown/gown.ts';
import { denialOf } from '../lexicon/term.ts';
import { choose, leaning, needing, refusingTrims, type Wish, type WishOf } from '../wishes.ts';
import { degreeOf, isChangeBy, isSlight, leadIn } from './degree.ts';
import { editWishes } from './edit-wishes.ts';
import {
  type Clause,
  describes,
  hasRole,
  isContent,
  isUnknown,
  type Mention,
  sensesOf,
  topicAlone,
  topicMeant,
  uses,
} from './mention.ts';

/** Trims dense enough to give a gown its colour: "gold sequins". */
const COVERING_TRIMS: readonly TrimKind[] = ['sequins', 'glitter'];

function trimIn(mention: Mention | undefined): TrimKind | undefined {
  const wish = mention?.senses?.alone?.wishes[0];
  return describes(mention) && wish?.type === 'trim' ? wish.kinds[0] : undefined;
}

/** The trim that this word describes, as in "satin sash" or "gold beading", though not in "gold beaded gown". */
function trimDescribed(clause: Clause, mention: Mention): TrimKind | undefined {
  const rest = clause.slice(clause.indexOf(mention) + 1);
  const end = rest.findIndex((other) => !['colour', 'cloth'].includes(topicAlone(other) ?? ''));
  const beyond = rest
    .slice(end + 1)
    .find((other) => other.role ?? other.part ?? topicAlone(other) === 'silhouette');
  return beyond && !beyond.role ? undefined : trimIn(rest[end]);
}

const isTied = (kind: TrimKind | undefined): boolean => kind === 'bow' || kind === 'belt';

/** A Gown holds no colour or fabric for a lining ("ivory over champagne") or for a trim ("a black velvet bow"). */
function hasNoPlace(clause: Clause, mention: Mention): boolean {
  const at = clause.indexOf(mention);
  const topic = topicAlone(mention);
  if (topic !== 'colour' && topic !== 'cloth') return false;
  if (hasRole(clause[at - 1], 'over') && describes(clause[at - 2])) return true;
  const kind = trimDescribed(clause, mention);
  return topic === 'cloth' ? isTied(kind) : kind !== undefined && !COVERING_TRIMS.includes(kind);
}

function isUnused(clause: Clause, mention: Mention, isEdit: boolean): boolean {
  if (isUnknown(mention) || mention.part === 'other' || hasNoPlace(clause, mention)) return true;
  if (isEdit && isChangeBy(clause, mention)) return false;
  return describes(mention) && !mention.everyday && sensesOf(mention).length === 0;
}

function trimInContext(wish: WishOf<'trim'>, mention: Mention, clause: Clause): Wish[] {
  const density = clause.find(({ sizes }) => sizes === mention)?.amount;
  const adornsBelt = isTied(trimIn(clause[clause.indexOf(mention) + 1])) && !isTied(wish.kinds[0]);
  const isConfined = wish.where && uses(clause, 'only', 'except') && mention.owners.length === 1;
  return [
    ...(isConfined ? refusingTrims(wish.kinds) : []),
    { ...wish, density, where: adornsBelt ? 'waist' : wish.where },
  ];
}

/** Details that only the words around a wish can give. */
function inContext(wish: Wish, mention: Mention, clause: Clause): Wish[] {
  if (wish.type === 'trim') return trimInContext(wish, mention, clause);
  if (wish.type === 'cloth' && wish.fabric === 'lace' && wish.strength === 'said') {
    const isSome = leadIn(clause, mention).some((other) => hasRole(other, 'add') || isSlight(other));
    return isSome && !mention.owners.length && !clause.some(({ part }) => part === 'all-over')
      ? [choose('bodiceFabric', 'lace')]
      : [wish];
  }
  if (wish.type !== 'colour') return [wish];
  // The second word of "navy blue" adds nothing.
  const previous = clause[clause.indexOf(mention) - 1];
  if (topicAlone(previous) === 'colour' && previous?.stance === 'wanted') return [];
  return trimDescribed(clause, mention) ? leaning(wish) : [wish];
}

/** In "close the slit" the verb has the last word on the slit, and naming it asks for nothing more. */
const isSpokenFor = (clause: Clause, part: Mention): boolean =>
  clause.some(
    (other) =>
      other.owners.includes(part) && other.stance === 'wanted' && topicMeant(other) === topicAlone(part),
  );

function wishesOf(clause: Clause, mention: Mention, isEdit: boolean): readonly Wish[] {
  if (mention.stance === 'withdrawn') return [];
  const degree = degreeOf(clause, mention, isEdit);
  const edits = isEdit ? editWishes(mention, clause, degree) : undefined;
  if (edits) return edits;

  const senses = sensesOf(mention);
  // "Not too big" tempers what she has asked for and must not cancel it.
  if (degree < 0) return needing(...senses.flatMap(denialOf));
  if (mention.stance === 'refused') return senses.flatMap(denialOf);
  if (mention.part && isSpokenFor(clause, mention)) return [];
  return senses.flatMap(({ wishes }) => wishes.flatMap((wish) => inContext(wish, mention, clause)));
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
      if (isUnused(clause, mention, isEdit)) unknown.set(mention.typed.toLowerCase(), mention.typed);
      else if (isContent(mention)) wishes.push(...wishesOf(clause, mention, isEdit));
    }
  }
  return { wishes, unknown: [...unknown.values()].filter(Boolean) };
}
