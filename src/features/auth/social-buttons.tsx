import { type ReactElement, useEffect, useState } from 'react';
import { PROVIDERS, type Provider } from '../../domain/sign-in-providers.ts';
import { requestSignInOptions } from '../../local/api/sign-in-api.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useOnline } from '../../ui/use-online.ts';
import { reasonFor } from '../../workbench/forms/request-form.tsx';
import { PROVIDER_NAMES } from '../../workbench/provider-names.ts';
import { useAnswer } from '../../workbench/use-answer.ts';
import { leaveForProvider } from './leave-for-provider.ts';
import { failedTitle } from './social-failure.tsx';

export function SocialButtons({ target }: { target: string | undefined }): ReactElement {
  const { answer } = useAnswer(requestSignInOptions);
  const online = useOnline();
  const [leavingFor, setLeavingFor] = useState<Provider>();
  const [failure, setFailure] = useState<{ title: string; reason: string }>();
  const offered = online && typeof answer === 'object' ? answer.value.providers : undefined;

  // The browser's Back button can restore this page just as she left it.
  useEffect(() => {
    const stay = (): void => setLeavingFor(undefined);
    addEventListener('pageshow', stay);
    return () => removeEventListener('pageshow', stay);
  }, []);

  function choose(provider: Provider): void {
    setLeavingFor(provider);
    setFailure(undefined);
    leaveForProvider(provider, target).catch((error) => {
      setLeavingFor(undefined);
      setFailure({ title: failedTitle(provider), reason: reasonFor(error) });
    });
  }

  return (
    <div className="mt-7">
      <p className="eyebrow flex items-center gap-4 text-muted before:h-px before:grow before:bg-rule after:h-px after:grow after:bg-rule">
        Or continue with
      </p>
      <div className="mt-4 grid grid-cols-2 gap-3">
        {PROVIDERS.map((provider) => (
          <Button
            key={provider}
            look="outline"
            busy={leavingFor === provider}
            disabled={!offered?.includes(provider) || leavingFor !== undefined}
            aria-describedby={offered?.includes(provider) ? undefined : 'social-reason'}
            onClick={() => choose(provider)}
          >
            {PROVIDER_NAMES[provider]}
          </Button>
        ))}
      </div>
      <p id="social-reason" className="mt-3 min-h-lh text-center text-xs text-muted">
        {answer !== 'loading' && whyNot(offered)}
      </p>
      {failure && (
        <Notice tone="problem" title={failure.title}>
          {failure.reason}
        </Notice>
      )}
    </div>
  );
}

function whyNot(offered: Provider[] | undefined): string | undefined {
  if (!offered) return 'Google and Facebook sign-in need a connection.';
  const missing = PROVIDERS.filter((provider) => !offered.includes(provider)).map(
    (each) => PROVIDER_NAMES[each],
  );
  if (missing.length === 0) return undefined;
  return `${missing.join(' and ')} sign-in ${missing.length > 1 ? "aren't" : "isn't"} set up for this studio.`;
}
