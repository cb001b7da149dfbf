import type { ReactElement } from 'react';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { BRAND_FORMS, CLAIM_FORMS, CONTACT_FORMS, LAUNCH_FORMS } from './house-forms.ts';
import { Group, SettingRows } from './setting-group.tsx';
import { useSettings } from './use-settings.ts';

export function SettingsScreen(): ReactElement {
  return (
    <>
      <PageHeading title="Settings" lead="What the house says of itself. A change is on the site at once." />
      <Loaded query={useSettings()}>
        {(settings) => (
          <>
            <Group title="Brand">
              <SettingRows forms={BRAND_FORMS} settings={settings} />
            </Group>
            <Group title="Launch">
              <SettingRows forms={LAUNCH_FORMS} settings={settings} />
            </Group>
            <Group title="Claims" about="Customers will hold you to these, so say only what is true.">
              <SettingRows forms={CLAIM_FORMS} settings={settings} />
            </Group>
            <Group title="Contact">
              <SettingRows forms={CONTACT_FORMS} settings={settings} />
            </Group>
          </>
        )}
      </Loaded>
    </>
  );
}
