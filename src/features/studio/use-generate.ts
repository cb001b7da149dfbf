import { useNavigate } from '@tanstack/react-router';
import { useSession } from '../../local/hooks/use-session.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { allow } from '../../workbench/allowance/allow.ts';
import { dismissGeneration, isRunning, useGeneration } from '../../workbench/generation.ts';

interface Generator {
  isVisitor: boolean;
  /** Her last gown is still being drawn. */
  running: boolean;
  ready: boolean;
  /** Asks for the draft to be drawn, by way of signing up if she must. */
  generate(): Promise<void>;
}

export function useGenerate(isDrawable: boolean): Generator {
  const navigate = useNavigate();
  const store = useStore();
  const isVisitor = useSession().status === 'signed-out';
  const running = isRunning(useGeneration(store));
  const ready = isDrawable && !running;

  async function generate(): Promise<void> {
    if (!ready || !store) return;
    if (!isVisitor && !(await allow(store, 'render'))) return;
    dismissGeneration();
    store.draft.update({ generateRequested: true });
    try {
      await store.draft.flush();
    } catch {
      // The page now says why the draft isn't saved. Signing up without it would lose her work.
      return;
    }
    await navigate(
      isVisitor
        ? { to: '/auth', search: { tab: 'signup', redirect: '/design-results' } }
        : { to: '/design-results' },
    );
  }

  return { isVisitor, running, ready, generate };
}
