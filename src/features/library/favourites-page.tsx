import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useDesigns } from '../../local/hooks/use-designs.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { MAX_COMPARED, MIN_COMPARED, toSelection } from './compare/selection.ts';
import { DesignGrid } from './design-grid.tsx';
import { EmptyRail, NoDesigns } from './empty-rail.tsx';

export function FavouritesPage(): ReactElement {
  usePageTitle('My Favorites');
  const store = useStore();
  const designs = useDesigns();
  if (!store || !designs) return <PageLoading />;

  const favourites = designs.filter(({ favourite }) => favourite);
  const compare = favourites.length >= MIN_COMPARED && (
    <Link
      to="/dashboard/compare"
      search={toSelection(favourites.map(({ id }) => id))}
      className={buttonClass('outline')}
    >
      {favourites.length > MAX_COMPARED ? `Compare the newest ${MAX_COMPARED}` : 'Compare them'}
    </Link>
  );
  return (
    <>
      <PageHeading title="My Favorites" actions={compare} />
      {favourites.length > 0 && <DesignGrid store={store} designs={favourites} />}
      {favourites.length === 0 && (designs.length > 0 ? <NoFavourites /> : <NoDesigns />)}
    </>
  );
}

function NoFavourites(): ReactElement {
  const toDesigns = (
    <Link to="/dashboard/designs" className={buttonClass('solid')}>
      See my designs
    </Link>
  );
  return (
    <EmptyRail title="No favorites yet" action={toDesigns}>
      Press the heart on a gown you love, and it will be waiting here.
    </EmptyRail>
  );
}
