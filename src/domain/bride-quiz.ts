export const BRIDE_TYPES = ['Classic', 'Romantic', 'Modern', 'Bohemian'] as const;
export type BrideType = (typeof BRIDE_TYPES)[number];

export const BRIDE_QUIZ_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** What the home page's quiz hands to the studio. */
export interface BrideQuiz {
  brideType: string;
  prompt: string;
  timestamp: number;
  /** The label of each answer, by its question's id. */
  answers: Record<string, string>;
}

/** A date far in the future was written by a wrong clock, and must not last for ever. */
export function freshQuiz(quiz: BrideQuiz | null, now = Date.now()): BrideQuiz | null {
  return quiz && Math.abs(now - quiz.timestamp) < BRIDE_QUIZ_LIFETIME_MS ? quiz : null;
}
