import {
  type Clause,
  describes,
  hasRole,
  isContent,
  isMaterial,
  isUnknown,
  type Mention,
  type Stance,
  topicAlone,
  topicMeant,
} from './mention.ts';

/** How many words we don't know a "not" can reach across. */
const NEGATION_REACH = 3;

const namesNothing = (mention: Mention): boolean =>
  ['dress', 'colour', 'cloth', 'all-over'].includes(mention.part ?? '');

/** The noun phrase that starts here: a part with the words that describe it, or a run of words for one thing. */
function phraseAt(clause: Clause, at: number): Mention[] {
  const first = clause[at];
  if (!first) return [];
  const noun = first.part ? first : first.owners[0];
  const rest = clause.slice(at);
  if (noun && !namesNothing(noun) && rest.includes(noun)) {
    const end = rest.findIndex(
      (other, index) =>
        index > rest.indexOf(noun) && hasRole(other, 'and', 'with', 'add', 'not', 'instead-of'),
    );
    return rest
      .slice(0, end < 0 ? undefined : end)
      .filter((other) => other === noun || other.owners.includes(noun));
  }
  const end = rest.findIndex(
    (other) =>
      !describes(other) ||
      topicMeant(other) !== topicMeant(first) ||
      (other !== first && other.owners[0] !== first.owners[0]),
  );
  return rest.slice(0, end < 0 ? undefined : Math.max(1, end));
}

/** "No long sleeves" refuses the length and leaves sleeves open; "lose the long sleeves" refuses the sleeves. */
function refuse(phrase: readonly Mention[], isRemoval: boolean, clause: Clause): void {
  const noun = phrase.find((mention) => mention.part);
  const adjectives = phrase.filter((mention) => mention !== noun);
  const isWhole =
    noun?.senses?.alone &&
    adjectives.length > 0 &&
    noun === phrase.at(-1) &&
    !clause[clause.indexOf(noun) - 1]?.role;
  const goes = adjectives.length === 0 || (isRemoval && isWhole);
  for (const adjective of adjectives) adjective.stance = goes ? 'withdrawn' : 'refused';
  if (noun) noun.stance = goes ? 'refused' : 'withdrawn';
}

/** The phrases that an operator at `at` governs: the next one, and those listed with it. */
function scopeAfter(clause: Clause, at: number, andContinues: boolean): Mention[][] {
  let start = at + 1;
  for (let unknown = 0; ; start += 1) {
    const mention = clause[start];
    if (!mention || unknown > NEGATION_REACH || hasRole(mention, 'not', 'except', 'instead-of')) return [];
    if (isContent(mention) && !namesNothing(mention)) break;
    if (isUnknown(mention)) unknown += 1;
  }
  const phrase = phraseAt(clause, start);
  const last = phrase.at(-1);
  let end = (last ? clause.indexOf(last) : start) + 1;
  while (clause[end] && (isUnknown(clause[end] as Mention) || namesNothing(clause[end] as Mention))) end += 1;
  const next = clause[end + 1];
  const isAlike =
    next !== undefined &&
    !next.role &&
    ((isMaterial(phrase[0]) && topicAlone(next) === 'trim') || andContinues);
  const continues = hasRole(clause[end], 'or') || (hasRole(clause[end], 'and') && isAlike);
  return [phrase, ...(continues ? scopeAfter(clause, end, andContinues) : [])];
}

function phraseBefore(mentions: Clause, at: number): Mention[] {
  const last = mentions.slice(0, at).findLast((mention) => isContent(mention) && !namesNothing(mention));
  if (!last) return [];
  const noun = last.part ? last : undefined;
  return noun
    ? mentions.slice(0, at).filter((other) => other === noun || other.owners.includes(noun))
    : [last];
}

function mark(phrases: readonly Mention[][], stance: Stance): void {
  for (const mention of phrases.flat()) mention.stance = stance;
}

/** "Swap the satin for crepe": what comes before the pivot goes, though a part named there is only the subject. */
function markSwap(clause: Clause, at: number): void {
  const pivot = clause.findIndex((mention, index) => index > at && hasRole(mention, 'to', 'with'));
  if (pivot < 0) return;
  const old = clause.slice(at + 1, pivot).filter(isContent);
  const successors = clause.slice(pivot).filter(isContent);
  for (const mention of old) {
    const staysSubject =
      mention.part &&
      (successors.some((other) => other.owners.includes(mention) || other.part === mention.part) ||
        !successors.some((other) => other.part ?? other.senses?.alone));
    if (!staysSubject) mention.stance = 'refused';
  }
}

/** "No lace, beads or sequins": a refusal runs on through a list that ends in "or". */
function continuesList(clauses: readonly Clause[], from: number): boolean {
  const clause = clauses[from] ?? [];
  const roles = clause.slice(1).filter((mention) => mention.role);
  if (!hasRole(clause[0], 'comma') || !roles.every((mention) => hasRole(mention, 'or'))) return false;
  if (roles.length > 0)
    return (
      clause
        .filter(describes)
        .every((mention) => topicAlone(mention) !== 'colour' && topicAlone(mention) !== 'silhouette') ||
      clause.filter(isContent).length === 1
    );
  return clause.filter(isContent).length === 1 && continuesList(clauses, from + 1);
}

/** "Pearls, no wait, crystals": other fields need no help, since their last word wins anyway. */
function withdrawCorrected(mentions: Clause, at: number): void {
  const old = phraseBefore(mentions, at);
  const next = mentions
    .slice(at + 1)
    .find((mention) => isContent(mention) || hasRole(mention, 'not', 'remove', 'add'));
  const isSameKind = isMaterial(next) && old.some((mention) => topicAlone(mention) === topicAlone(next));
  if (isSameKind) mark([old], 'withdrawn');
}

/** Decides what she wants, refuses, keeps and takes back. */
export function takeStances(clauses: readonly Clause[]): void {
  const mentions = clauses.flat();
  clauses.forEach((clause, index) => {
    clause.forEach((mention, at) => {
      const place = (): number => mentions.indexOf(mention);
      const isDenied = hasRole(clause[at - 1], 'not');
      const takesAway =
        hasRole(mention, 'take') &&
        clause.slice(at).some((other) => hasRole(other, 'away')) &&
        !clause.some((other) => other.cm);
      const isRemoval = hasRole(mention, 'remove') || takesAway;
      const followsRefusal = (): boolean =>
        phraseBefore(mentions, place()).some(({ stance }) => stance === 'refused');

      if (
        hasRole(mention, 'keep') ||
        (isRemoval && isDenied) ||
        (hasRole(mention, 'except') && followsRefusal())
      ) {
        mark(scopeAfter(clause, at, true), 'kept');
      } else if (isRemoval || hasRole(mention, 'not', 'except', 'instead-of')) {
        const scope = scopeAfter(clause, at, isRemoval);
        for (const phrase of scope) refuse(phrase, isRemoval, clause);
        if (scope.length === 0 && isRemoval) refuse(phraseBefore(mentions, place()), true, mentions);
        for (let next = index + 1; scope.length > 0 && continuesList(clauses, next); next += 1) {
          const listed = clauses[next] ?? [];
          for (const phrase of scopeAfter(listed, 0, false)) refuse(phrase, isRemoval, listed);
          if (listed.some((other) => hasRole(other, 'or'))) break;
        }
      } else if (hasRole(mention, 'rejected')) refuse(phraseBefore(mentions, place()), false, mentions);
      else if (hasRole(mention, 'swap') && !isDenied) markSwap(clause, at);
      else if (hasRole(mention, 'correction')) withdrawCorrected(mentions, place());
    });
  });
}
