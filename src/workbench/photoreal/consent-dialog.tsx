import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type ConsentQuestion, consentQuestion } from './consent.ts';

/** Opened by `askConsent`. */
export function ConsentDialog(): ReactElement | null {
  const question = useSyncExternalStore(consentQuestion.subscribe, consentQuestion.get);
  useEffect(() => () => consentQuestion.get()?.reply(null), []);
  return question && <Question {...question} />;
}

function Question({ provider: { name, privacy }, reply }: ConsentQuestion): ReactElement {
  const [isAdult, setAdult] = useState(false);
  const terms = {
    'What is sent':
      'Your photo, our drawings of you, your words, and any inspiration photos or venue in the design. Never your name or email.',
    When: 'After each new design and each edit in words, and whenever you ask. Using the controls sends nothing.',
    'What they do with it': privacy,
  };
  return (
    <Dialog
      title="Photoreal pictures"
      description={`They are made by ${name}, with an AI image model. Nothing is sent until you agree, and you can withdraw in your account at any time.`}
      onClose={() => reply(null)}
      actions={
        <>
          <Button disabled={!isAdult} onClick={() => reply(true)}>
            I agree
          </Button>
          <Button look="outline" onClick={() => reply(false)}>
            Not now
          </Button>
        </>
      }
    >
      <dl className="mt-5 space-y-3.5 text-sm leading-relaxed">
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt className="eyebrow text-accent">{term}</dt>
            <dd className="mt-0.5 wrap-anywhere">{meaning}</dd>
          </div>
        ))}
      </dl>
      <label className="mt-5 flex min-h-11 cursor-pointer items-center gap-3 border-t border-rule pt-4 text-sm">
        <input
          type="checkbox"
          checked={isAdult}
          onChange={(event) => setAdult(event.target.checked)}
          className="size-5 shrink-0"
        />
        I am 18 or over, and so is anyone in my photos
      </label>
    </Dialog>
  );
}
