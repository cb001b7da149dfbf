import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { Button, buttonClass } from '../../ui/button.tsx';

export function SeeHowItWorks(): ReactElement {
  return (
    <Link to="/" hash="video-section" className={buttonClass('link')}>
      See how it works
    </Link>
  );
}

/** Unlike the hero's, this way in asks a visitor for an account first. */
export function StartActions(): ReactElement {
  const navigate = useNavigate();
  const { account } = useSession();
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-7 gap-y-2">
      <Button
        onClick={() =>
          navigate(
            account ? { to: '/design' } : { to: '/auth', search: { tab: 'signup', redirect: '/design' } },
          )
        }
      >
        Start Designing <ArrowRight aria-hidden />
      </Button>
      <SeeHowItWorks />
    </div>
  );
}
