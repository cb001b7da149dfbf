import type { ReactElement } from 'react';
import { AccountSettings } from '../features/account/account-settings.tsx';
import { PersonalDataSection } from '../features/personal-data/personal-data-section.tsx';
import { PublicProfileSection } from '../features/profile/public-profile-section.tsx';

/** What /account and /dashboard/profile both offer. */
export function Settings(): ReactElement {
  return (
    <AccountSettings>
      <PublicProfileSection />
      <PersonalDataSection />
    </AccountSettings>
  );
}
