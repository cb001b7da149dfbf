import { Tabs } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';

const TAB =
  'eyebrow -mb-px min-h-12 border-b border-transparent text-muted hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink';

interface AccountPageProps {
  /** Her plan is shown unless this is 'designs'. */
  tab: 'designs' | undefined;
  onTab: (tab: 'designs' | undefined) => void;
  designs: ReactNode;
  /** Her plan and settings. */
  children: ReactNode;
}

export function AccountPage({ tab, onTab, designs, children }: AccountPageProps): ReactElement {
  usePageTitle('My Account');
  const { account } = useSession();
  return (
    <>
      <PageHeading eyebrow={account?.name} title="My Account" lead={account?.email} />
      <Tabs.Root value={tab ?? 'plan'} onValueChange={(next) => onTab(next === 'designs' ? next : undefined)}>
        <Tabs.List aria-label="Account" className="mb-7 flex gap-9 border-b border-rule">
          <Tabs.Trigger value="plan" className={TAB}>
            Plan and settings
          </Tabs.Trigger>
          <Tabs.Trigger value="designs" className={TAB}>
            Designs
          </Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="plan">{children}</Tabs.Content>
        <Tabs.Content value="designs">{designs}</Tabs.Content>
      </Tabs.Root>
    </>
  );
}
