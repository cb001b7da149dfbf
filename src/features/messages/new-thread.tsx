import { type ReactElement, useId } from 'react';
import { newId } from '../../domain/id.ts';
import {
  MAX_SUBJECT_LENGTH,
  SUPPORT_TOPICS,
  TOPIC_LABELS,
  threadIdOf,
} from '../../domain/messages/thread.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { PageLoading } from '../../ui/spinner.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { Composer } from '../../workbench/messages/composer.tsx';
import { useMessageDraft } from '../../workbench/messages/use-message-draft.ts';
import { writtenIn } from './written.ts';

interface NewThreadProps {
  store: LocalStore;
  onOpened: (threadId: string) => void;
}

export function NewThread({ store, onOpened }: NewThreadProps): ReactElement {
  const draft = useMessageDraft(`new:${store.clientId ?? ''}`);
  const group = useId();
  if (!draft) return <PageLoading />;
  const { topic, subject } = draft;

  const send = async (): Promise<void> => {
    if (!topic) return;
    const id = threadIdOf(newId());
    await store.threads.send(id, writtenIn(draft), { topic, subject });
    onOpened(id);
  };

  return (
    <div className="grid gap-5">
      <fieldset>
        <legend className="eyebrow text-muted">What is it about?</legend>
        <div className="mt-1.5 grid grid-cols-2 gap-2 sm:grid-cols-3">
          {SUPPORT_TOPICS.map((each) => (
            <label
              key={each}
              className="relative grid min-h-12 place-items-center border border-edge bg-card px-2 py-1 text-center text-sm transition-colors hover:border-ink has-checked:bg-ink has-checked:text-paper forced-colors:has-checked:underline"
            >
              <input
                type="radio"
                name={group}
                checked={each === topic}
                onChange={() => draft.write({ topic: each })}
                className="absolute inset-0 size-full cursor-pointer appearance-none"
              />
              {TOPIC_LABELS[each]}
            </label>
          ))}
        </div>
      </fieldset>
      <TextField
        label="Subject (optional)"
        maxLength={MAX_SUBJECT_LENGTH}
        value={subject}
        onChange={(event) => draft.write({ subject: event.target.value })}
      />
      <Composer
        draft={draft}
        label="Your message"
        objection={topic ? undefined : 'Please choose what it is about.'}
        onSend={send}
      />
    </div>
  );
}
