import { createFileRoute } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { Editor } from '../features/editor/editor.tsx';
import { InstallInvitation } from '../features/install/install-invitation.tsx';
import { ResultsPage } from '../features/results/results-page.tsx';
import { useSession } from '../local/hooks/use-session.ts';
import { keepStudioOffline } from '../local/offline/offline-studio.ts';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/design-results')({
  validateSearch: textParams('design'),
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
      {account?.role !== 'boutique' && <InstallInvitation />}
    </>
  );
}
