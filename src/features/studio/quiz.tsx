import { ArrowLeft, ArrowRight } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import type { Category } from '../../domain/gown/gown.ts';
import { answerTo, type QuizAnswers, quizFor } from '../../language/quiz.ts';
import { Button } from '../../ui/button.tsx';
import { OptionTile } from '../../ui/option-tile.tsx';
import { optionPicture } from '../../workbench/controls/option-picture.ts';

interface QuizProps {
  category: Category;
  answers: QuizAnswers;
  canGenerate: boolean;
  onAnswer: (answers: QuizAnswers) => void;
  onGenerate: () => void;
}

export function Quiz({
  category,
  answers,
  canGenerate,
  onAnswer,
  onGenerate,
}: QuizProps): ReactElement | null {
  const questions = quizFor(category);
  const last = questions.length - 1;
  // A restored quiz opens at the first question she hasn't answered.
  const [index, setIndex] = useState(() => {
    const unanswered = questions.findIndex((each) => !answerTo(each, answers));
    return unanswered < 0 ? last : unanswered;
  });
  const heading = useRef<HTMLHeadingElement>(null);
  const question = questions[index];
  if (!question) return null;
  const answer = answerTo(question, answers);

  function turnTo(next: number): void {
    setIndex(next);
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('form')?.scrollIntoView({ block: 'nearest' });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (index === last) onGenerate();
    else turnTo(index + 1);
  }

  return (
    <form onSubmit={submit}>
      <div aria-hidden className="flex gap-1">
        {questions.map(({ id }, at) => (
          <span key={id} className={at <= index ? 'h-0.5 grow bg-accent' : 'h-0.5 grow bg-rule'} />
        ))}
      </div>
      <h2 ref={heading} id="quiz-question" tabIndex={-1} aria-live="polite" className="mt-3">
        <span className="eyebrow block text-muted">
          Question {index + 1} of {questions.length}
        </span>
        <span className="headline mt-1.5 block text-2xl lg:text-3xl">{question.text}</span>
      </h2>
      <fieldset
        key={question.id}
        aria-labelledby="quiz-question"
        className="mt-4 grid grid-cols-3 gap-3 *:text-[0.8125rem]"
      >
        {question.answers.map(({ label, words, face }) => (
          <OptionTile
            key={words}
            type="radio"
            name={question.id}
            label={label}
            face={'option' in face ? optionPicture(face.option) : face}
            checked={words === answer?.words}
            onChange={() => onAnswer({ ...answers, [question.id]: words })}
          />
        ))}
      </fieldset>
      <div className="sticky bottom-0 z-20 mt-2 flex gap-2.5 bg-paper py-3">
        <Button
          look="outline"
          disabled={index === 0}
          onClick={() => turnTo(index - 1)}
          className="max-sm:px-4"
        >
          <ArrowLeft aria-hidden /> <span className="max-sm:sr-only">Previous</span>
        </Button>
        <Button type="submit" disabled={!answer || (index === last && !canGenerate)} className="grow">
          {index === last ? 'Generate my gown' : 'Next'} <ArrowRight aria-hidden />
        </Button>
      </div>
    </form>
  );
}
