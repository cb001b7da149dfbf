import { Tabs } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { HOW_TO_CHANGE_PLAN } from '../../workbench/allowance/plan-words.ts';
import { DesignBrowser } from './design-browser.tsx';
import type { QueryProps } from './design-query.ts';
import { PlanUsage } from './plan-usage.tsx';

const TAB =
  'eyebrow -mb-px min-h-12 border-b border-transparent text-muted hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink';

interface AccountPageProps extends QueryProps {
  /** Her plan is shown unless this is 'designs'. */
  tab: 'designs' | undefined;
  onTab: (tab: 'designs' | undefined) => void;
  /** Shown below her plan. */
  children?: ReactNode;
}

export function AccountPage({ tab, onTab, children, ...browsing }: AccountPageProps): ReactElement {
  usePageTitle('My Account');
  const { account } = useSession();
  return (
    <>
      <PageHeading eyebrow={account?.name} title="My Account" lead={account?.email} />
      <Tabs.Root value={tab ?? 'plan'} onValueChange={(next) => onTab(next === 'designs' ? next : undefined)}>
        <Tabs.List aria-label="Account" className="mb-7 flex gap-9 border-b border-rule">
          <Tabs.Trigger value="plan" className={TAB}>
            Plan and usage
          </Tabs.Trigger>
          <Tabs.Trigger value="designs" className={TAB}>
            Designs
          </Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="plan">
          <PlanUsage />
          <p className="mt-6 max-w-2xl text-sm leading-relaxed text-muted">{HOW_TO_CHANGE_PLAN}</p>
          {children}
        </Tabs.Content>
        <Tabs.Content value="designs">
          <DesignBrowser {...browsing} />
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}
