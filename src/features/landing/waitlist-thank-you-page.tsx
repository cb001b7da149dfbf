import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { useStoredForms } from '../../local/forms/use-stored-forms.ts';
import { readOwnSignUp } from '../../local/forms/waitlist.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Price } from '../../workbench/currency/price.tsx';
import { takeFocus } from '../../workbench/forms/take-focus.ts';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { DetailsForm } from './details-form.tsx';
import { decodeEmail } from './encoded-email.ts';
import { WaitingDetails } from './waiting-details.tsx';

/** `encodedEmail` is only ever shown. Details go by the token that this device kept. */
export function WaitlistThankYouPage({ encodedEmail }: { encodedEmail: string | undefined }): ReactElement {
  const { claims } = useSiteSettings();
  const stored = useStoredForms(readOwnSignUp);
  const [isFinished, setIsFinished] = useState(false);
  const named = decodeEmail(encodedEmail ?? '');
  const isHers = stored?.value?.status === 'joined' && (named ?? stored.value.email) === stored.value.email;
  const signUp = isHers ? stored.value : undefined;
  const email = stored && (signUp?.email ?? named);

  return (
    <div className="page grid items-start gap-12 py-12 md:py-20 lg:grid-cols-[7fr_5fr] lg:gap-24">
      <div className="max-w-xl">
        <p className="eyebrow text-accent">Launching {claims.launchDate}</p>
        <h1 className="headline mt-4 text-5xl md:text-7xl">Thank You!</h1>
        {email && (
          <p className="mt-6 text-lg leading-relaxed wrap-anywhere text-muted">
            You're on the waitlist. We'll write to <strong className="font-medium text-ink">{email}</strong>.
          </p>
        )}
        {stored && !email && (
          <p className="mt-6 text-lg leading-relaxed text-muted">
            If you have joined the waitlist, we'll be in touch. If not,{' '}
            <Link to="/waitlist" className="text-ink underline underline-offset-4">
              reserve your spot
            </Link>
            .
          </p>
        )}
        {signUp?.offerUsd && (
          <p className="headline mt-7 border-l-2 border-accent bg-linen px-6 py-5 text-2xl leading-snug!">
            You are one of our first brides, with <Price usd={signUp.offerUsd} /> towards your gown.
          </p>
        )}
        {signUp?.offerUsd === null && claims.earlyBrides > 0 && claims.earlyOfferUsd > 0 && (
          <p className="mt-4 text-sm leading-relaxed text-muted">
            The {claims.earlyBrides} places that came with our opening offer had already been taken.
          </p>
        )}
        {signUp && !isFinished && (
          <DetailsForm source="thank-you" token={signUp.token} onFinished={() => setIsFinished(true)} />
        )}
        {isFinished && (
          <h2 ref={takeFocus} tabIndex={-1} className="headline mt-8 border-t border-rule pt-7 text-3xl">
            Thank You! You're all set!
          </h2>
        )}
        {isFinished && <WaitingDetails />}
        {stored && (
          <div className="mt-8 flex flex-wrap gap-x-8">
            <Link to="/gallery" className={buttonClass('link')}>
              Browse the gallery
            </Link>
            <Link to="/blog" className={buttonClass('link')}>
              Read our guides
            </Link>
          </div>
        )}
      </div>
      <LookImage look="modern-romance" sizes="36vw" className="w-full rounded-t-full max-lg:hidden" />
    </div>
  );
}
