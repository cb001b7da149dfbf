import {
  type Clause,
  hasRole,
  isContent,
  isMaterial,
  isUnknown,
  type Mention,
  type Stance,
  topicAlone,
  uses,
} from './mention.ts';
import { lastPhraseIn, type Phrase, phrasesAfter, restOfList } from './scope.ts';

/** A word like "not", "keep" or "swap", where it stands. */
interface Operator {
  word: Mention;
  clause: Clause;
  at: number;
  /** Everything before it, in any clause. */
  before: Clause;
  laterClauses: readonly Clause[];
}

function mark(mentions: Phrase, stance: Stance): void {
  for (const mention of mentions) mention.stance = stance;
}

/** "No long sleeves" refuses the length and leaves sleeves open; "lose the long sleeves" refuses the sleeves. */
function refuse(phrase: Phrase, isRemoval: boolean, mentions: Clause): void {
  const noun = phrase.find(({ part }) => part);
  const words = phrase.filter((mention) => mention !== noun);
  const isNamedWhole =
    noun?.senses?.alone && noun === phrase.at(-1) && !mentions[mentions.indexOf(noun) - 1]?.role;
  const nounGoes = words.length === 0 || (isRemoval && isNamedWhole);
  mark(words, nounGoes ? 'withdrawn' : 'refused');
  if (noun) noun.stance = nounGoes ? 'refused' : 'withdrawn';
}

/** "Mum wants lace, I don't", "a slit isn't really me", "a mermaid? anything but that". */
function refersBack({ word, clause, at }: Operator): boolean {
  const [pronoun, ...rest] = clause.slice(at + 1).filter((mention) => !hasRole(mention, 'away'));
  if (!pronoun)
    return clause.at(-1)?.isLast === true || (word.role === 'not' && clause.slice(0, at).some(isContent));
  return rest.length === 0 && pronoun.isLast && hasRole(pronoun, 'it', 'them', 'link');
}

function applyRefusal(operator: Operator, isRemoval: boolean): void {
  const { clause, at, before, laterClauses } = operator;
  const phrases = phrasesAfter(clause, at, isRemoval);
  if (phrases.length === 0) {
    if (refersBack(operator)) refuse(lastPhraseIn(before), isRemoval, before);
    return;
  }
  for (const phrase of phrases) refuse(phrase, isRemoval, clause);
  for (const listed of restOfList(laterClauses)) {
    for (const phrase of phrasesAfter(listed, 0, false)) refuse(phrase, isRemoval, listed);
  }
}

/** "Anything except strapless" refuses; "no bling except pearls" and "no lace except on the sleeves" allow. */
function applyException(operator: Operator): void {
  const { clause, at, before } = operator;
  const previous = lastPhraseIn(before);
  const isPlaced = previous.some(({ owners }) => owners.some((owner) => clause.indexOf(owner) > at));
  if (isPlaced) mark(previous, 'wanted');
  else if (previous.some(({ stance }) => stance === 'refused'))
    mark(phrasesAfter(clause, at, true).flat(), 'kept');
  else applyRefusal(operator, false);
}

/** "Swap the satin for crepe": what comes before the pivot goes, unless it is a part that is only the subject. */
function applySwap({ clause, at }: Operator): void {
  const pivot = clause.findIndex((mention, index) => index > at && hasRole(mention, 'to', 'with'));
  if (pivot < 0) return;
  const successors = clause.slice(pivot).filter(isContent);
  const isReplaced = (part: Mention): boolean =>
    successors.some((other) => other.senses?.alone) &&
    !successors.some((other) => other.owners.includes(part) || other.part === part.part);
  mark(
    clause
      .slice(at + 1, pivot)
      .filter((mention) => isContent(mention) && (!mention.part || isReplaced(mention))),
    'refused',
  );
}

/** "Pearls, no wait, crystals". Other fields need no help, since their last word wins anyway. */
function applyCorrection({ clause, at, before, laterClauses }: Operator): void {
  const old = lastPhraseIn(before);
  const after = [...clause.slice(at + 1), ...laterClauses.flat()];
  const next = after.find((mention) => isContent(mention) || hasRole(mention, 'not', 'remove', 'add'));
  if (isMaterial(next) && old.some((mention) => topicAlone(mention) === topicAlone(next)))
    mark(old, 'withdrawn');
}

/** "Take the bow off" is a removal, and "take 20 cm off" is not. */
function removes({ word, clause, at }: Operator): boolean {
  const takesAway = word.role === 'take' && uses(clause.slice(at), 'away') && !clause.some(({ cm }) => cm);
  return word.role === 'remove' || takesAway;
}

function apply(operator: Operator): void {
  const { word, clause, at, before } = operator;
  const isDenied = hasRole(
    clause.slice(0, at).findLast((mention) => !isUnknown(mention)),
    'not',
  );
  if (word.role === 'keep' || (isDenied && removes(operator)))
    mark(phrasesAfter(clause, at, true).flat(), 'kept');
  else if (removes(operator)) applyRefusal(operator, true);
  else if (hasRole(word, 'not', 'instead-of')) applyRefusal(operator, false);
  else if (word.role === 'except') applyException(operator);
  else if (word.role === 'rejected') refuse(lastPhraseIn(before), false, before);
  else if (word.role === 'swap' && !isDenied) applySwap(operator);
  else if (word.role === 'correction') applyCorrection(operator);
}

/** Decides what she wants, refuses, keeps and takes back. */
export function takeStances(clauses: readonly Clause[]): void {
  const before: Mention[] = [];
  clauses.forEach((clause, index) => {
    const laterClauses = clauses.slice(index + 1);
    clause.forEach((word, at) => {
      if (word.role) apply({ word, clause, at, before, laterClauses });
      before.push(word);
    });
  });
}
