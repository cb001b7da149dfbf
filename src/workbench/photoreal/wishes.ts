import type { DesignVersion } from '../../domain/documents/design.ts';
import { type FinishStanding, isUnderWay } from '../../local/store/finish-standing.ts';

type Words = Pick<DesignVersion, 'prompt' | 'unknownWords'>;

const RESHAPING =
  /\b(?:thinner|slimmer|skinn(?:y|ier)|curvier|taller|younger|prettier|lighten|whiten|wrinkles?)\b/i;
const HER_BODY =
  /\b(?:lose weight|my (?:skin|face|nose|eyes|lips|chin|teeth|body|breasts|boobs|belly|tummy))\b/i;

/** A finish may no more change her than the engine may, so such words are never offered as a wish. */
export function isAboutHer({ prompt, unknownWords }: Words): boolean {
  return RESHAPING.test(unknownWords.join(' ')) || HER_BODY.test(prompt);
}

/** Whether the words that the engine couldn't use are being tried by the provider, or have been. */
export function isLeftToFinish(words: Words, finish: FinishStanding | null | undefined): boolean {
  return !isAboutHer(words) && (isUnderWay(finish) || Boolean(finish?.front || finish?.back));
}
