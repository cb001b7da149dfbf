import { useNavigate } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import { toast } from 'sonner';
import { useSession } from '../../local/hooks/use-session.ts';
import { restoreWork } from '../../local/saved/saved-work.ts';
import { takeAuthRedirect } from '../../local/session/auth-redirect.ts';
import { getStore } from '../../local/store/current-store.ts';

const WAYS_IN = {
  signin: { greeting: 'Welcome back!', landing: '/design-results' },
  signup: { greeting: 'Welcome!', landing: '/design' },
  social: { greeting: 'Welcome!', landing: '/' },
} as const;

export type WayIn = keyof typeof WAYS_IN;

/** Once she is signed in, greets her and takes her on. With no way in, she was signed in already, and goes home. */
export function useArrival(way: WayIn | undefined, target: string | undefined): void {
  const navigate = useNavigate();
  const isSignedIn = useSession().status === 'signed-in';
  const hasArrived = useRef(false);

  useEffect(() => {
    if (!isSignedIn || hasArrived.current) return;
    hasArrived.current = true;
    const next = way ? welcome(way, target) : Promise.resolve('/');
    void next.then((href) => navigate({ href, replace: true }));
  }, [isSignedIn, way, target, navigate]);
}

/** Resolves, to where she goes next, once the visitor's work is in her account. */
async function welcome(way: WayIn, target: string | undefined): Promise<string> {
  const { greeting, landing } = WAYS_IN[way];
  const restored = await getStore()
    .then(restoreWork)
    .catch(() => null);
  toast.success(restored ? 'Welcome back! We restored your work.' : greeting);
  const stored = takeAuthRedirect();
  return target ?? stored ?? restored?.returnUrl ?? landing;
}
