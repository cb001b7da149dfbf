import { clsx } from 'clsx';
import { type ReactElement, useId, useState } from 'react';

import { emailFault } from '../../domain/forms/fields.ts';
import { ALREADY_ON_WAITLIST } from '../../domain/forms/waitlist.ts';
import type { SiteEventLabel } from '../../domain/site-events.ts';
import { ApiError } from '../../local/api/api-error.ts';
import type { OwnSignUp } from '../../local/device/forms-database.ts';
import { reasonFor } from '../../local/forms/send-form.ts';
import { useFormFields } from '../../local/forms/use-form-fields.ts';
import { joinWaitlist } from '../../local/forms/waitlist.ts';
import { trackSiteEvent } from '../../local/site-analytics.ts';
import { Button } from '../../ui/button.tsx';
import { notify } from './notify.ts';

const BLANK = { email: '' };
const FAILED = 'Something went wrong. Please try again.';

interface EmailFormProps {
  source: SiteEventLabel;
  tone: 'dark' | 'light';
  /** She is on the list, or her sign-up is queued. */
  onJoined(signUp: OwnSignUp): void;
}

export function EmailForm({ source, tone, onJoined }: EmailFormProps): ReactElement {
  const id = useId();
  const { ref, fields, bind, discardDraft } = useFormFields(`waitlist-${source}`, BLANK);
  const [isSending, setIsSending] = useState(false);
  const [checked, setChecked] = useState<string>();
  const [untold, setUntold] = useState<string>();
  const fault = emailFault(fields.email);
  const shownFault = checked === fields.email ? fault : undefined;

  async function submit(): Promise<void> {
    setChecked(fields.email);
    if (fault || isSending) return;
    setIsSending(true);
    setUntold(undefined);
    try {
      const signUp = await joinWaitlist(fields.email);
      await discardDraft();
      if (signUp.status === 'joined') {
        trackSiteEvent('waitlist_signup', source);
        void notify('success', "Welcome to the waitlist! We'll be in touch soon.");
      }
      onJoined(signUp);
    } catch (error) {
      void explainFailure(error, source).then(setUntold);
    } finally {
      setIsSending(false);
    }
  }

  return (
    <form
      ref={ref}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
      className="text-left"
    >
      <label htmlFor={id} className="sr-only">
        Email address
      </label>
      <div className="grid gap-2.5 sm:grid-cols-[1fr_auto]">
        <input
          id={id}
          type="email"
          autoComplete="email"
          placeholder="Your email address"
          required
          readOnly={isSending}
          aria-invalid={Boolean(shownFault)}
          aria-describedby={`${id}-fault`}
          {...bind('email')}
          onBlur={() => fields.email && setChecked(fields.email)}
          // With its button disabled, the form would meet Enter with silence.
          onKeyDown={({ key }) => key === 'Enter' && setChecked(fields.email)}
          className={clsx(
            'h-12 w-full min-w-0 border px-4 text-base outline-offset-0',
            tone === 'dark'
              ? 'border-paper/50 placeholder:text-paper/70 aria-invalid:border-gilt'
              : 'border-edge bg-card placeholder:text-muted aria-invalid:border-alert',
          )}
        />
        <Button
          type="submit"
          look={tone === 'dark' ? 'light' : 'solid'}
          busy={isSending}
          disabled={Boolean(fault)}
          title={fault && 'Please enter a valid email address'}
          className={
            tone === 'dark'
              ? 'disabled:border-gilt disabled:bg-gilt disabled:opacity-85!'
              : 'disabled:opacity-75!'
          }
        >
          {isSending ? 'Securing Your Spot...' : 'Join the Waitlist'}
        </Button>
      </div>
      <p
        id={`${id}-fault`}
        role="alert"
        className={clsx('mt-2 min-h-5 text-sm', tone === 'dark' ? 'text-gilt' : 'text-alert')}
      >
        {shownFault ?? untold}
      </p>
    </form>
  );
}

/** Gives the words back if no toast could say them. */
async function explainFailure(error: unknown, source: SiteEventLabel): Promise<string | undefined> {
  if (error instanceof ApiError && error.code === 'email-taken') {
    trackSiteEvent('waitlist_duplicate', source);
    return (await notify('message', ALREADY_ON_WAITLIST)) ? undefined : ALREADY_ON_WAITLIST;
  }
  const reason = reasonFor(error);
  return (await notify('error', FAILED, reason)) ? undefined : (reason ?? FAILED);
}
