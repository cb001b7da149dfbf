import type { ReactElement } from 'react';
import { PageHeading } from '../../ui/page-heading.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { DesignBrowser } from './design-browser.tsx';
import type { QueryProps } from './design-query.ts';
import { NewDesignLink } from './new-design-link.tsx';

export function DesignsPage(props: QueryProps): ReactElement {
  usePageTitle('My Designs');
  return (
    <>
      <PageHeading title="My Designs" actions={<NewDesignLink />} />
      <DesignBrowser {...props} />
    </>
  );
}
