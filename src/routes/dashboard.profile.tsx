import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ProfilePage } from '../features/account/profile-page.tsx';
import { Settings } from './-settings.tsx';

export const Route = createFileRoute('/dashboard/profile')({ component: ProfileRoute });

function ProfileRoute(): ReactElement {
  return (
    <ProfilePage>
      <Settings />
    </ProfilePage>
  );
}
