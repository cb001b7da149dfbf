import { createFileRoute } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { type DesignQuery, designQuerySchema } from '../features/library/design-query.ts';
import { DesignsPage } from '../features/library/designs-page.tsx';
import { isTablet } from '../local/tablet/tablet-state.ts';
import { textParams } from '../ui/text-params.ts';

export const Route = createFileRoute('/dashboard/designs')({
  validateSearch: textParams('q', 'category', 'sort'),
  component: DesignsRoute,
});

function DesignsRoute(): ReactElement {
  const navigate = Route.useNavigate();
  const search = Route.useSearch();
  // In the address, her words would stay in the browser's history for the next client.
  const [unlisted, setUnlisted] = useState<DesignQuery>({});
  if (isTablet()) {
    return (
      <DesignsPage query={unlisted} onQuery={(change) => setUnlisted((query) => ({ ...query, ...change }))} />
    );
  }
  return (
    <DesignsPage
      query={designQuerySchema.parse(search)}
      onQuery={(change) =>
        navigate({ search: (query) => ({ ...query, ...change }), replace: true, resetScroll: false })
      }
    />
  );
}
