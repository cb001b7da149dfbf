import { createFileRoute } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { EarlierDrafts } from '../features/drafts/earlier-drafts.tsx';
import { WaitingInspiration } from '../features/shared-photo/waiting-inspiration.tsx';
import { DesignPage } from '../features/studio/design-page.tsx';
import { keepStudioOffline } from '../local/offline/offline-studio.ts';

export const Route = createFileRoute('/design')({ component: DesignRoute });

function DesignRoute(): ReactElement {
  useEffect(keepStudioOffline, []);
  return (
    <>
      <WaitingInspiration />
      <DesignPage />
      <EarlierDrafts />
    </>
  );
}
