import { ImagePlus } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useState } from 'react';
import {
  EMPTY_MESSAGE,
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_PICTURES,
  saysSomething,
  TOO_MANY_PICTURES,
} from '../../domain/messages/message.ts';
import { Button } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import { toFailure } from '../failure.ts';
import { usePhotoPicker } from '../use-photo-picker.tsx';
import { Attachments, toAttachment } from './attachments.tsx';
import type { MessageDraft } from './use-message-draft.ts';

interface ComposerProps {
  draft: MessageDraft;
  label: string;
  hint?: string;
  /** What else must be put right before it can be sent. */
  objection?: string;
  /** Resolves once the message is queued. */
  onSend: () => Promise<void>;
}

export function Composer({ draft, label, hint, objection, onSend }: ComposerProps): ReactElement {
  const [busy, setBusy] = useState<'attaching' | 'sending' | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const picker = usePhotoPicker(attach);
  const excess = draft.text.trim().length - MAX_MESSAGE_LENGTH;
  const tooLong = excess > 0 && `This is ${countOf(excess, 'character')} too long. Please send it in parts.`;
  const isFull = draft.pictures.length >= MAX_MESSAGE_PICTURES;

  function run(task: 'attaching' | 'sending', work: () => Promise<void>, fallback: string): void {
    if (busy) return;
    setProblem(null);
    setBusy(task);
    work()
      .catch((error: unknown) => setProblem(toFailure(error, fallback).message))
      .finally(() => setBusy(null));
  }

  function attach(file: File): void {
    const add = async (): Promise<void> => {
      const picture = await toAttachment(file);
      draft.setPictures((held) => [...held.filter(({ hash }) => hash !== picture.hash), picture]);
    };
    if (isFull) setProblem(TOO_MANY_PICTURES);
    else run('attaching', add, "We couldn't add this picture. Please try again.");
  }

  function send(): void {
    const isEmpty = !saysSomething({ message: draft.text, pictures: draft.pictures });
    const fault = objection || tooLong || (isEmpty && EMPTY_MESSAGE);
    if (fault) setProblem(fault);
    else run('sending', () => onSend().then(draft.clear), "We couldn't save your message. Please try again.");
  }

  function attachPasted(event: ClipboardEvent): void {
    const [file] = event.clipboardData.files;
    // Word processors copy a picture of the text along with it.
    if (file && !event.clipboardData.types.includes('text/plain')) attach(file);
  }

  function sendOnShortcut(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) send();
  }

  return (
    <div className="grid gap-3">
      <TextArea
        label={label}
        hint={tooLong || hint}
        aria-invalid={excess > 0}
        dir="auto"
        readOnly={busy === 'sending'}
        value={draft.text}
        onChange={(event) => {
          setProblem(null);
          draft.write({ text: event.target.value });
        }}
        onPaste={attachPasted}
        onKeyDown={sendOnShortcut}
      />
      <Attachments
        pictures={draft.pictures}
        onRemove={(picture) => draft.setPictures((held) => held.filter((each) => each !== picture))}
      />
      {picker.input}
      {problem && <Notice tone="problem">{problem}</Notice>}
      <div className="flex items-center justify-between gap-4">
        <Button
          look="link"
          busy={busy === 'attaching'}
          onClick={() => (isFull ? setProblem(TOO_MANY_PICTURES) : picker.open())}
        >
          {busy !== 'attaching' && <ImagePlus aria-hidden strokeWidth={1.4} />}
          Add a picture
        </Button>
        <Button disabled={busy !== null} onClick={send}>
          Send
        </Button>
      </div>
    </div>
  );
}
