import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { SharedPage } from '../../features/shared/shared-page.tsx';

export const Route = createFileRoute('/shared/$id')({ component: SharedRoute });

function SharedRoute(): ReactElement {
  return <SharedPage linkId={Route.useParams().id} />;
}
