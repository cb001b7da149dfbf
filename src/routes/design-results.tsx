import { createFileRoute } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { z } from 'zod';
import { Editor } from '../features/editor/editor.tsx';
import { InstallInvitation } from '../features/install/install-invitation.tsx';
import { ResultsPage } from '../features/results/results-page.tsx';
import { useSession } from '../local/hooks/use-session.ts';
import { keepStudioOffline } from '../local/offline/offline-studio.ts';

export const Route = createFileRoute('/design-results')({
  validateSearch: z.object({ design: z.coerce.string().optional().catch(undefined) }),
  component: ResultsRoute,
});

function ResultsRoute(): ReactElement {
  const { account } = useSession();
  useEffect(() => {
    if (account) keepStudioOffline();
  }, [account]);
  return (
    <>
      <ResultsPage designId={Route.useSearch().design || undefined} editor={Editor} />
      <InstallInvitation />
    </>
  );
}
