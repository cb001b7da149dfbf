import { expect, it } from 'vitest';
import { BRIDE_QUESTIONS } from '../../content/home-quiz.ts';
import { draftSchema } from '../../domain/documents/draft.ts';
import { readGown } from '../../language/read-gown.ts';
import { quizResult } from './quiz-result.ts';

const resultOf = (picks: number[]) =>
  quizResult(picks.map((pick, step) => BRIDE_QUESTIONS[step].answers[pick]));

it('asks about vibe, silhouette, style, details and venue, and has no result before the last', () => {
  expect(BRIDE_QUESTIONS.map(({ id }) => id)).toEqual(['vibe', 'silhouette', 'style', 'details', 'venue']);
  expect(resultOf([0, 0, 0, 0])).toBeNull();
});

it.each([
  [[0, 0, 0, 0, 0], 'Classic'],
  [[0, 1, 1, 1, 0], 'Romantic'],
  [[2, 3, 3, 2, 0], 'Modern'],
  [[0, 3, 1, 1, 3], 'Bohemian'],
])('names the type that %j leans to most, and in a tie to first', (picks, type) => {
  expect(resultOf(picks).brideType).toBe(type);
});

it('gives a result that a draft can hold', () => {
  const brideQuiz = { ...resultOf([1, 3, 1, 1, 1]), timestamp: 1 };
  expect(draftSchema.parse({ brideQuiz }).brideQuiz).toEqual(brideQuiz);
  expect(brideQuiz.answers).toMatchObject({ silhouette: 'A-line', venue: 'A garden' });
});

it('describes, across the sets of answers, a gown with all that she chose and no word that is not understood', () => {
  const details = [
    (gown) => gown.veilCm > 200,
    (gown) => gown.trims.some(({ kind }) => kind === 'flowers'),
    (gown) => gown.back === 'low',
    (gown) => gown.sleeves.shape === 'bishop' && gown.sleeves.length === 'long',
  ];
  // A step that shares no factor with four brings round every answer to every question.
  for (let set = 0; set < 4 ** 5; set += 19) {
    const picks = [...set.toString(4).padStart(5, '0')].map(Number);
    const { prompt } = resultOf(picks);
    const { gown, unknown } = readGown(prompt, { category: 'wedding' });
    expect(
      [unknown, gown.silhouette, gown.fabrics.skirt, details[picks[3]](gown), gown.trainCm > 0],
      prompt,
    ).toEqual([
      [],
      ['ball-gown', 'mermaid', 'trumpet', 'a-line'][picks[1]],
      ['satin', 'tulle', 'crepe', 'lace'][picks[2]],
      true,
      picks[4] !== 3,
    ]);
  }
});
