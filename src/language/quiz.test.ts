import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATEGORIES } from '../domain/gown/gown.ts';
import { quizFor, quizPrompt } from './quiz.ts';
import { readGown } from './read-gown.ts';

describe.each(CATEGORIES)('the %s quiz', (category) => {
  const questions = quizFor(category);
  const read = (text) => readGown(text, { category });
  const anyAnswers = fc.record(
    Object.fromEntries(
      questions.map(({ id, answers }) => [id, fc.constantFrom(...answers.map(({ words }) => words))]),
    ),
  );

  test('has eight questions, and each answer gives a gown of its own', () => {
    expect(questions).toHaveLength(8);
    for (const { id, answers } of questions) {
      const gowns = new Set(answers.map(({ words }) => JSON.stringify(read(words).gown)));
      expect(gowns.size, id).toBe(answers.length);
    }
  });

  test('has a picture for every answer', () => {
    const names = questions.flatMap(({ answers }) => answers.flatMap(({ face }) => face.option ?? []));
    expect(names.filter((name) => !existsSync(`public/images/options/${name}.webp`))).toEqual([]);
  });

  test('understands any set of answers in full: each holds, and none gives way', () => {
    const property = fc.property(anyAnswers, (given) => {
      const prompt = quizPrompt(category, given);
      const { gown, unknown, adjustments } = read(prompt);
      expect([...unknown, ...adjustments], prompt).toEqual([]);
      // Asking again for what the gown already has changes nothing. A mood only leans, so it may give way.
      for (const { id } of questions.filter(({ id }) => id !== 'mood')) {
        expect(readGown(given[id], { gown }).gown, `${given[id]} in: ${prompt}`).toEqual(gown);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('gives no description until every question is answered', () => {
    const given = Object.fromEntries(questions.map(({ id, answers }) => [id, answers[0].words]));
    expect(quizPrompt(category, given)).not.toBe('');
    expect(quizPrompt(category, { ...given, colour: 'from another quiz' })).toBe('');
  });
});
