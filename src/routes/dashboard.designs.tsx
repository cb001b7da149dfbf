import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { designQuerySchema } from '../features/library/design-query.ts';
import { DesignsPage } from '../features/library/designs-page.tsx';

export const Route = createFileRoute('/dashboard/designs')({
  validateSearch: designQuerySchema,
  component: DesignsRoute,
});

function DesignsRoute(): ReactElement {
  const navigate = Route.useNavigate();
  return (
    <DesignsPage
      query={Route.useSearch()}
      onQuery={(change) =>
        navigate({ search: (query) => ({ ...query, ...change }), replace: true, resetScroll: false })
      }
    />
  );
}
