import type { ReactElement, ReactNode } from 'react';
import { PageHeading } from '../../ui/page-heading.tsx';

export function ProfilePage({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <PageHeading title="My Profile" />
      <div className="-mt-12">{children}</div>
    </>
  );
}
