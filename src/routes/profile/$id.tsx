import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ProfilePage } from '../../features/profile/profile-page.tsx';

export const Route = createFileRoute('/profile/$id')({ component: ProfileRoute });

function ProfileRoute(): ReactElement {
  const { id } = Route.useParams();
  return <ProfilePage key={id} userId={id} />;
}
