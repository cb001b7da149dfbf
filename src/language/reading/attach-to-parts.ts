import {
  type Clause,
  describes,
  hasRole,
  isContent,
  isMaterial,
  isUnknown,
  type Mention,
  topicAlone,
  topicOf,
} from './mention.ts';

function fits(word: Mention, { part }: Mention): boolean {
  if (part === undefined) return false;
  return part === 'other' ? isMaterial(word) : word.senses?.[part] !== undefined;
}

/** Words that may stand between an adjective and its noun. A silhouette is itself a noun. */
const isAdjectival = (mention: Mention): boolean =>
  describes(mention)
    ? topicAlone(mention) !== 'silhouette' || mention.senses?.sleeves !== undefined
    : !mention.part && (!mention.role || hasRole(mention, 'or', 'more', 'less'));

const endOfAdjectives = (clause: Clause, from: number): number =>
  clause.findIndex((other, at) => at >= from && !isAdjectival(other));

/** "Long lace sleeves". */
function nounAhead(clause: Clause, word: Mention): Mention | undefined {
  const at = clause.indexOf(word);
  const end = endOfAdjectives(clause, at + 1);
  const noun = clause[end];
  if (noun?.part === 'dress') return noun;
  if (!noun?.part || !fits(word, noun)) return undefined;
  const between = clause.slice(at + 1, end);
  if (!word.senses?.alone || !between.some(describes)) return noun;

  // In "lace long sleeve dress" the lace is the dress's, and in "full length cap sleeves" so is the length.
  const { part } = noun;
  const topicOn = (other: Mention): string | undefined => topicOf(other.senses?.[part]?.wishes[0]);
  const hasRival =
    between.some((other) => topicOn(other) === topicOn(word)) &&
    !between.some((other) => hasRole(other, 'or'));
  const isStacked =
    clause[end + 1]?.part === 'dress' ||
    topicAlone(clause[end + 1]) === 'silhouette' ||
    topicAlone(clause[end + 1]) === 'category';
  if (hasRival && part === 'sleeves') return undefined;
  if (topicAlone(word) !== 'hem' && isStacked) return undefined;
  return part === 'other' || (isMaterial(word) && part === 'neck') ? undefined : noun;
}

/** "Pearls and beads on the bodice". */
function placeAhead(clause: Clause, word: Mention): Mention | undefined {
  const rest = clause.slice(clause.indexOf(word) + 1);
  const link = rest.findIndex(
    (other) =>
      !isUnknown(other) &&
      !hasRole(other, 'only') &&
      !(isMaterial(word) && (isMaterial(other) || hasRole(other, 'and', 'or'))),
  );
  const isPlacing = (other: Mention | undefined): boolean =>
    hasRole(other, 'link', 'to', 'over', 'away', 'only') || other?.part === 'all-over';
  if (!isPlacing(rest[link])) return undefined;
  const noun = rest
    .slice(link)
    .find((other) => other.part !== 'all-over' && !isPlacing(other) && !isAdjectival(other));
  return noun && noun.part !== 'other' && fits(word, noun) ? noun : undefined;
}

/** "Make the sleeves long and sheer", "a slit on the left". */
function subjectBehind(clause: Clause, word: Mention): Mention | undefined {
  const before = clause.slice(0, clause.indexOf(word));
  const at = before.findLastIndex(
    (other) => other.part !== undefined && (fits(word, other) || word.senses?.alone !== undefined),
  );
  const noun = before[at];
  if (!noun || !fits(word, noun)) return undefined;
  if (!word.senses?.alone) return noun;

  const between = before.slice(at + 1);
  const last = between.findLast(describes);
  if (last)
    return last.owners.includes(noun) && !between.some((other) => hasRole(other, 'it', 'with'))
      ? noun
      : undefined;
  if (between.some((other) => hasRole(other, 'and', 'it', 'remove', 'add', 'swap'))) return undefined;
  if (between.some((other) => hasRole(other, 'with')))
    return topicAlone(word) === 'trim' || before.some((other) => hasRole(other, 'swap')) ? noun : undefined;
  if (noun.part === 'other') return undefined;
  const isDescribed = before[at - 1]?.owners.includes(noun) === true || hasRole(before[at - 1], 'not');
  return between.some((other) => other.role) || word.comparative || !isDescribed ? noun : undefined;
}

/** A word that leans on an earlier clause: "sleeves, long ones", "the train is nice but make it longer". */
function earlierPart(clause: Clause, word: Mention, earlier: Clause): Mention | undefined {
  const at = earlier.findLastIndex(
    (other) => other.part !== undefined && (fits(word, other) || word.senses?.alone !== undefined),
  );
  const noun = earlier[at];
  if (!noun || !fits(word, noun) || noun.part === 'other') return undefined;
  const uses = (...roles: Parameters<typeof hasRole>[1][]): boolean =>
    clause.some((other) => hasRole(other, ...roles));
  if (uses('them')) return noun;
  if (clause.some((other) => other.part === 'dress')) return undefined;
  if (!word.senses?.alone) return earlier.slice(at + 1).filter(isContent).length <= 2 ? noun : undefined;

  const isPlural = noun.part === 'sleeves' || noun.part === 'straps';
  const isSettled = hasRole(earlier[at - 1], 'keep', 'remove', 'not');
  const isLatest = earlier.slice(at + 1).every((other) => !describes(other) || other.owners.includes(noun));
  if (isSettled || !isLatest || (isPlural && uses('it')) || isMaterial(word)) return undefined;
  const isAfterthought =
    clause.filter(isContent).length === 1 &&
    earlier.findLast(isContent) === noun &&
    !describes(earlier[at - 1]);
  const isCorrection = uses('correction') || hasRole(earlier.at(-1), 'correction');
  return word.comparative ||
    uses('too', 'more', 'less') ||
    isCorrection ||
    (isAfterthought && topicAlone(word) === 'hem' && word.senses[noun.part ?? 'alone'] !== word.senses.alone)
    ? noun
    : undefined;
}

/** "Lace on the bodice and sleeves": the parts listed after the first share its word. */
function listedAfter(clause: Clause, word: Mention, first: Mention): Mention[] {
  const at = clause.indexOf(first);
  const [joiner, next, after] = clause.slice(at + 1);
  if (
    at < clause.indexOf(word) ||
    !next ||
    !hasRole(joiner, 'and', 'or') ||
    !fits(word, next) ||
    describes(after)
  )
    return [];
  const isShared =
    isMaterial(word) || word.senses?.arms !== undefined || (first.part === 'neck' && next.part === 'back');
  const isAddition = clause[at - 1] === word && isMaterial(word) && next.part === 'train';
  return isShared && !isAddition ? [next, ...listedAfter(clause, word, next)] : [];
}

/** Decides which part each describing word belongs to. */
export function attachToParts(clauses: readonly Clause[]): void {
  let earlier: Clause = [];
  for (const clause of clauses) {
    const content = clause.filter(isContent);
    // "Bodice lace skirt satin" names each part first.
    const namesPartsFirst =
      content.length > 2 &&
      content.every((mention, at) => describes(mention) === (at % 2 === 1)) &&
      content.length % 2 === 0;
    for (const word of clause.filter(describes)) {
      const owner =
        (namesPartsFirst ? subjectBehind(clause, word) : undefined) ??
        nounAhead(clause, word) ??
        placeAhead(clause, word) ??
        subjectBehind(clause, word) ??
        earlierPart(clause, word, earlier);
      if (owner) word.owners = [owner, ...listedAfter(clause, word, owner)];
    }
    earlier = [...earlier, ...clause];
  }
}
