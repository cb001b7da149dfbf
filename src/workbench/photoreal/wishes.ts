import { type FinishStanding, isUnderWay } from '../../local/store/finish-standing.ts';

/** Whether the words that the engine couldn't use have gone to the provider, or are on their way. */
export function takesWishes(finish: FinishStanding | null | undefined): boolean {
  return isUnderWay(finish) || Boolean(finish?.front || finish?.back);
}
