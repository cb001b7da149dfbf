import { BRIDE_QUESTIONS, type BrideAnswer } from '../../content/home-quiz.ts';
import type { BrideQuiz, BrideType } from '../../domain/bride-quiz.ts';

export type QuizResult = Omit<BrideQuiz, 'timestamp'> & { brideType: BrideType };

/** Null until every question has its answer. A tie goes to the type she leant to first. */
export function quizResult(answers: readonly BrideAnswer[]): QuizResult | null {
  const [vibe, silhouette, style, details, venue] = answers;
  if (!vibe || !silhouette || !style || !details || !venue) return null;
  const votes = (type: BrideType): number => answers.filter(({ leansTo }) => leansTo === type).length;
  const brideType = answers.reduce(
    (best, { leansTo }) => (votes(leansTo) > votes(best) ? leansTo : best),
    vibe.leansTo,
  );
  return {
    brideType,
    prompt: `A ${vibe.words} ${silhouette.words} in ${style.words}, with ${details.words} and ${venue.words}`,
    answers: Object.fromEntries(BRIDE_QUESTIONS.map(({ id }, index) => [id, answers[index]?.label ?? ''])),
  };
}
