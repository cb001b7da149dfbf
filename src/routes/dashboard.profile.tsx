import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ProfilePage } from '../features/library/profile-page.tsx';
import { PublicProfileSection } from '../features/profile/public-profile-section.tsx';

export const Route = createFileRoute('/dashboard/profile')({ component: ProfileRoute });

function ProfileRoute(): ReactElement {
  return (
    <ProfilePage>
      <PublicProfileSection />
    </ProfilePage>
  );
}
