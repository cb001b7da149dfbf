import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { CurrencySelect } from '../../workbench/currency/currency-select.tsx';

export function ProfilePage({ children }: { children: ReactNode }): ReactElement {
  const { account } = useSession();
  return (
    <>
      <PageHeading title="My Profile" />
      <dl className="grid max-w-2xl grid-cols-[6rem_1fr] items-center gap-y-5 wrap-anywhere [&>dt]:eyebrow [&>dt]:text-muted">
        <dt>Name</dt>
        <dd>{account?.name}</dd>
        <dt>Email</dt>
        <dd>{account?.email}</dd>
        <dt>Currency</dt>
        <dd>
          <CurrencySelect className="-my-2.5 -ml-2" />
        </dd>
      </dl>
      {children}
    </>
  );
}
