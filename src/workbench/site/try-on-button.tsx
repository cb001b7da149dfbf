import type { ReactElement } from 'react';
import type { LookId } from '../../content/gallery.ts';
import type { ShownLook } from '../../domain/lookbook.ts';
import { getSession } from '../../local/session/session-state.ts';
import { Button } from '../../ui/button.tsx';
import { useHandOver } from './use-hand-over.ts';

/** The gown waits in her draft, which follows her into her account. */
async function carryToStudio({ id, gown }: ShownLook): Promise<string> {
  const [{ GOWNS }, { beginWithGown }] = await Promise.all([
    import('../../content/gallery-gowns.ts'),
    import('../begin-draft.ts'),
  ]);
  await beginWithGown(gown ?? GOWNS[id as LookId]);
  // There is no signing in offline, but she can choose her photo meanwhile.
  return getSession().account || !navigator.onLine ? '/design' : '/auth?tab=signup&redirect=/design';
}

export function TryOnButton({ look, className }: { look: ShownLook; className?: string }): ReactElement {
  const { busy, failure, start } = useHandOver(() => carryToStudio(look));
  return (
    <div data-active={busy || failure ? '' : undefined} className={className}>
      {failure && (
        <p role="alert" className="mb-2 bg-blush p-3 text-xs text-alert">
          {failure}
        </p>
      )}
      <Button look="outline" busy={busy} onClick={start} className="w-full bg-paper">
        Try On <span className="sr-only">{look.name}</span>
      </Button>
    </div>
  );
}
