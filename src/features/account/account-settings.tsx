import { type ReactElement, type ReactNode, useState } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { DetailsSection } from './details-section.tsx';
import { DevicesSection } from './devices-section.tsx';
import { NewsSection } from './news-section.tsx';

/** Her details and devices, beside the sections that other features bring. */
export function AccountSettings({ children }: { children: ReactNode }): ReactElement | null {
  const { account } = useSession();
  // A new password signs her other devices out, so their list starts afresh.
  const [passwordChanges, setPasswordChanges] = useState(0);
  if (!account) return null;
  return (
    <div key={account.id} className="grid gap-x-16 lg:grid-cols-2">
      <div>
        <DetailsSection account={account} onPasswordChange={() => setPasswordChanges((count) => count + 1)} />
        <DevicesSection key={passwordChanges} accountId={account.id} />
        <NewsSection accountId={account.id} />
      </div>
      <div>{children}</div>
    </div>
  );
}
