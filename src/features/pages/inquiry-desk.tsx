import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import type { InquiryKind } from '../../domain/forms/inquiry.ts';
import { waitingForms } from '../../local/device/form-queue.ts';
import { useStoredForms } from '../../local/forms/use-stored-forms.ts';
import { Button } from '../../ui/button.tsx';
import { takeFocus } from '../../workbench/forms/take-focus.ts';
import { InquiryForm } from './inquiry-form.tsx';

/** The form, and what has become of messages that had to wait for a connection. */
export function InquiryDesk({ kind }: { kind: InquiryKind }): ReactElement {
  const navigate = useNavigate();
  const [hasQueued, setHasQueued] = useState(false);
  const waiting = (useStoredForms(waitingForms)?.value ?? []).flatMap((form) =>
    form.type === 'inquiry' && form.body.kind === kind ? [form.body] : [],
  );
  // Only a message that was seen waiting can be said to have gone.
  const [hasWaited, setHasWaited] = useState(false);
  if (waiting.length > 0 && !hasWaited) setHasWaited(true);

  function writeAnother(): void {
    setHasQueued(false);
    setHasWaited(false);
  }

  return (
    <>
      <div role="status">
        {waiting.map(({ id, message }) => (
          <div key={id} className="mb-8">
            <h2 ref={hasQueued ? takeFocus : undefined} tabIndex={-1} className="headline text-3xl">
              Saved, and waiting to be sent
            </h2>
            <p className="mt-3 text-sm leading-relaxed text-muted">
              We can't reach the server, so your message is saved on this device. It will be sent when you are
              connected again.
            </p>
            <blockquote className="mt-4 line-clamp-4 border-l-2 border-accent pl-4 text-sm leading-relaxed wrap-anywhere">
              {message}
            </blockquote>
          </div>
        ))}
        {hasWaited && waiting.length === 0 && (
          <h2 className="headline mb-8 text-3xl">Thank you. Your message has been sent.</h2>
        )}
      </div>
      {hasQueued ? (
        <Button look="outline" onClick={writeAnother}>
          Write another message
        </Button>
      ) : (
        <InquiryForm
          kind={kind}
          onSent={() => void navigate({ to: '/thank-you' })}
          onQueued={() => setHasQueued(true)}
        />
      )}
    </>
  );
}
