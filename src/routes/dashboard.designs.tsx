import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { designQuerySchema } from '../features/library/design-query.ts';
import { DesignsPage } from '../features/library/designs-page.tsx';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/designs')({
  validateSearch: textParams('q', 'category', 'sort'),
  component: DesignsRoute,
});

function DesignsRoute(): ReactElement {
  const navigate = Route.useNavigate();
  return (
    <DesignsPage
      query={designQuerySchema.parse(Route.useSearch())}
      onQuery={(change) =>
        navigate({ search: (query) => ({ ...query, ...change }), replace: true, resetScroll: false })
      }
    />
  );
}
