import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { buttonClass } from '../../../ui/button.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { Group, SettingRows } from '../settings/setting-group.tsx';
import { useSettings } from '../settings/use-settings.ts';
import { LIMIT_FORMS, STUDIO_FORMS } from './platform-forms.ts';
import { ServiceCards } from './service-cards.tsx';

export function PlatformScreen(): ReactElement {
  return (
    <>
      <PageHeading
        title="Platform"
        actions={
          <>
            <Link to="/admin/price-book" className={buttonClass('outline')}>
              Price book
            </Link>
            <Link to="/admin/photoreal" className={buttonClass('outline')}>
              Photoreal
            </Link>
          </>
        }
      />
      <Loaded query={useSettings()}>
        {(settings) => (
          <>
            <Group title="Plan limits" about="Each month. A boutique has its own allowance, under Boutiques.">
              <SettingRows forms={LIMIT_FORMS} settings={settings} />
            </Group>
            <Group title="Rates and studio">
              <SettingRows forms={STUDIO_FORMS} settings={settings} />
            </Group>
            <Group title="Services" about="From our own records. Opening this page calls none of them.">
              <ServiceCards />
            </Group>
          </>
        )}
      </Loaded>
    </>
  );
}
