import { Check } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { BRIDE_QUESTIONS, type BrideAnswer, QUIZ_SECTION } from '../../content/home-quiz.ts';
import { Button } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { SectionHeading } from '../../workbench/site/section-heading.tsx';
import { BridePortrait } from './bride-portrait.tsx';
import { quizResult } from './quiz-result.ts';

/** Long enough to see her choice marked. */
const ADVANCE_MS = 300;

export function BrideQuiz(): ReactElement {
  const [step, setStep] = useState(0);
  const [answers, setAnswers] = useState<readonly BrideAnswer[]>([]);
  const advancing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const announced = useRef(step);
  const question = BRIDE_QUESTIONS[step];
  const result = question ? null : quizResult(answers);

  useEffect(() => () => clearTimeout(advancing.current), []);
  useEffect(() => {
    // The button she pressed is gone, and her place on the page would go with it.
    if (announced.current !== step) heading.current?.focus();
    announced.current = step;
  }, [step]);

  function goTo(next: number): void {
    clearTimeout(advancing.current);
    setStep(next);
  }

  function choose(answer: BrideAnswer): void {
    setAnswers(answers.toSpliced(step, 1, answer));
    clearTimeout(advancing.current);
    advancing.current = setTimeout(() => setStep(step + 1), ADVANCE_MS);
  }

  function startOver(): void {
    setAnswers([]);
    goTo(0);
  }

  return (
    <section id="quiz" data-tone="light" className="page py-16 md:py-28">
      <SectionHeading {...QUIZ_SECTION} />
      <div
        role="progressbar"
        aria-label="Questions answered"
        aria-valuemax={BRIDE_QUESTIONS.length}
        aria-valuenow={step}
        className="mt-8 h-0.5 bg-rule md:mt-12"
      >
        <div
          style={{ width: `${(100 * step) / BRIDE_QUESTIONS.length}%` }}
          className="h-full bg-ink transition-[width] duration-500"
        />
      </div>
      {result && <BridePortrait result={result} heading={heading} onStartOver={startOver} />}
      {question && (
        <div key={question.id} className="animate-appear">
          <div className="flex min-h-13 items-center justify-between">
            <p className="eyebrow text-muted">
              Question {step + 1} of {BRIDE_QUESTIONS.length}
            </p>
            {step > 0 && (
              <Button look="link" onClick={() => goTo(step - 1)}>
                Previous
              </Button>
            )}
          </div>
          <h3
            ref={heading}
            tabIndex={-1}
            className="headline scroll-mt-32 text-[1.75rem] italic outline-none md:text-4xl"
          >
            {question.text}
          </h3>
          <ul className="mt-6 grid grid-cols-2 gap-x-3 gap-y-5 md:grid-cols-4 md:gap-x-5">
            {question.answers.map((answer) => (
              <li key={answer.label}>
                <button
                  type="button"
                  aria-pressed={answers[step] === answer}
                  onClick={() => choose(answer)}
                  className="group relative block w-full"
                >
                  <LookImage
                    look={answer.look}
                    view={answer.view}
                    alt=""
                    sizes="(min-width: 48rem) 22vw, 45vw"
                    className="w-full ring-ink ring-offset-2 ring-offset-paper transition-shadow group-hover:ring-1 group-aria-pressed:ring-2"
                  />
                  <Check
                    aria-hidden
                    className="absolute top-0 right-0 hidden size-8 bg-ink p-2 text-paper group-aria-pressed:block"
                  />
                  <span className="headline mt-3 block text-xl lg:text-2xl">{answer.label}</span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
