import { toChoices } from '../domain/gown/choices.ts';
import type { Category, Gown } from '../domain/gown/gown.ts';
import { gownFromBrief, type Resolution } from '../domain/gown/resolve-gown.ts';
import { settleChoices } from '../domain/gown/settle-choices.ts';
import { chooseColour } from './applying/choose-colour.ts';
import { chooseTrims } from './applying/choose-trims.ts';
import { writeBrief } from './applying/write-brief.ts';
import { attachToParts } from './reading/attach-to-parts.ts';
import { correctSpelling } from './reading/correct-spelling.ts';
import { matchTerms } from './reading/match-terms.ts';
import { splitClauses } from './reading/split-clauses.ts';
import { stateWishes } from './reading/state-wishes.ts';
import { takeStances } from './reading/take-stances.ts';
import { tokenise } from './reading/tokenise.ts';
import { choose, STRENGTHS, type Wish } from './wishes.ts';

export const MAX_DESCRIPTION_LENGTH = 2000;

/** Its message is written for her. */
export class DescriptionError extends Error {
  override readonly name = 'DescriptionError';
  readonly code = 'description-too-long';

  constructor(length: number) {
    super(
      `Your description is ${length.toLocaleString('en')} characters long. Please shorten it to ${MAX_DESCRIPTION_LENGTH.toLocaleString('en')} or fewer.`,
    );
  }
}

export interface Reading extends Resolution {
  /** The words that had no part in the gown, as she typed them. */
  unknown: string[];
}

function readWishes(text: string, isEdit: boolean): { wishes: Wish[]; unknown: string[] } {
  const clauses = splitClauses(matchTerms(correctSpelling(tokenise(text))));
  attachToParts(clauses);
  takeStances(clauses);
  return stateWishes(clauses, isEdit);
}

/** In "it's on a beach, so lose the train", the beach is a reason and not a second request. */
function withoutAsides(wishes: readonly Wish[]): readonly Wish[] {
  const requests = wishes.filter(({ strength }) => strength !== 'mood');
  return requests.some(({ type }) => type !== 'keep') ? requests : wishes;
}

const weakestFirst = (wishes: readonly Wish[]): Wish[] =>
  STRENGTHS.flatMap((strength) => wishes.filter((wish) => wish.strength === strength));

function newGown(wishes: readonly Wish[], category: Category | undefined): Resolution {
  const brief = writeBrief(category ? [...wishes, choose('category', category)] : wishes);
  const colour = chooseColour(wishes, settleChoices(brief).choices.category);
  return gownFromBrief(brief, { colour, trims: chooseTrims(wishes) });
}

function editedGown(wishes: readonly Wish[], gown: Gown): Resolution {
  if (wishes.length === 0) return { gown, adjustments: [] };
  const colour = chooseColour(wishes, gown.category, gown.colour);
  return gownFromBrief(writeBrief(wishes, toChoices(gown)), {
    colour,
    trims: chooseTrims(wishes, gown.trims),
  });
}

/**
 * Reads a description as a Gown. With `gown`, the text is an edit and changes only what it asks for.
 * Without one, `category` is the category she picked, and convention fills whatever she leaves unsaid.
 */
export function readGown(
  text: string,
  { category, gown }: { category?: Category; gown?: Gown } = {},
): Reading {
  if (text.length > MAX_DESCRIPTION_LENGTH) throw new DescriptionError(text.length);
  const { wishes, unknown } = readWishes(text, gown !== undefined);
  const resolution = gown
    ? editedGown(weakestFirst(withoutAsides(wishes)), gown)
    : newGown(weakestFirst(wishes), category);
  return { ...resolution, unknown };
}
