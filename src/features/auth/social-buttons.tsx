import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';

const PROVIDERS = ['Google', 'Facebook'] as const;

export function SocialButtons(): ReactElement {
  return (
    <div className="mt-7">
      <p className="eyebrow flex items-center gap-4 text-muted before:h-px before:grow before:bg-rule after:h-px after:grow after:bg-rule">
        Or continue with
      </p>
      <div className="mt-4 grid grid-cols-2 gap-3">
        {PROVIDERS.map((provider) => (
          <Button key={provider} look="outline" disabled aria-describedby="social-reason">
            {provider}
          </Button>
        ))}
      </div>
      <p id="social-reason" className="mt-3 text-center text-xs text-muted">
        Google and Facebook sign-in aren't set up for this studio.
      </p>
    </div>
  );
}
