import type { ReactElement, Ref } from 'react';
import { lookNamed } from '../../content/gallery.ts';
import { BRIDE_PORTRAITS, QUIZ_SECTION } from '../../content/home-quiz.ts';
import { Button } from '../../ui/button.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { useHandOver } from '../../workbench/site/use-hand-over.ts';
import type { QuizResult } from './quiz-result.ts';

interface BridePortraitProps {
  result: QuizResult;
  heading: Ref<HTMLHeadingElement>;
  onStartOver: () => void;
}

/** The quiz's result. */
export function BridePortrait({ result, heading, onStartOver }: BridePortraitProps): ReactElement {
  const { text, look } = BRIDE_PORTRAITS[result.brideType];
  const { busy, failure, start } = useHandOver(async () => {
    const { beginWithQuiz } = await import('../../workbench/begin-draft.ts');
    await beginWithQuiz({ ...result, timestamp: Date.now() });
    return '/design';
  });

  return (
    <div className="mx-auto mt-8 grid max-w-5xl animate-appear items-center gap-x-16 gap-y-9 md:grid-cols-[6fr_5fr]">
      <div>
        <h3 ref={heading} tabIndex={-1} className="headline scroll-mt-32 text-4xl outline-none lg:text-6xl">
          You're a <em className="text-accent">{result.brideType}</em> Bride!
        </h3>
        <p className="mt-5 leading-relaxed text-pretty text-muted">{text}</p>
        <p className="headline mt-7 border-l border-gilt pl-5 text-2xl leading-snug italic">
          “{result.prompt}”
        </p>
        <p className="mt-3 text-sm text-muted">{QUIZ_SECTION.handOver}</p>
        <div className="mt-8 flex flex-wrap items-center gap-x-7 gap-y-2">
          <Button busy={busy} onClick={start}>
            See My Dream Dress →
          </Button>
          <Button look="link" onClick={onStartOver}>
            Start Over
          </Button>
        </div>
        {failure && (
          <p role="alert" className="mt-3 text-sm text-alert">
            {failure}
          </p>
        )}
      </div>
      <figure>
        <LookImage look={look} sizes="(min-width: 48rem) 28rem, 90vw" className="w-full rounded-t-full" />
        <figcaption className="mt-3 text-center text-xs text-muted">
          {QUIZ_SECTION.pictureNote(lookNamed(look).name)}
        </figcaption>
      </figure>
    </div>
  );
}
