import { Tabs } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { AuthTab } from './auth-search.ts';

export const TABS = {
  signin: { label: 'Sign In', heading: 'Return to the studio' },
  signup: { label: 'Sign Up', heading: 'Create your account' },
} as const;

interface AuthTabsProps {
  tab: AuthTab;
  disabled: boolean;
  onTab: (tab: AuthTab) => void;
  children: ReactNode;
}

export function AuthTabs({ tab, disabled, onTab, children }: AuthTabsProps): ReactElement {
  return (
    <Tabs.Root
      value={tab}
      onValueChange={(next) => onTab(next === 'signup' ? next : 'signin')}
      className="mt-5"
    >
      <Tabs.List aria-label="Sign in or sign up" className="grid grid-cols-2">
        {Object.entries(TABS).map(([value, { label }]) => (
          <Tabs.Trigger
            key={value}
            value={value}
            disabled={disabled}
            className="eyebrow min-h-12 border-b border-rule text-muted data-[state=active]:border-ink data-[state=active]:text-ink"
          >
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {/* One panel serves both tabs, so what she has typed survives a change of mind. */}
      <Tabs.Content value={tab} tabIndex={-1} className="mt-6 outline-none">
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}
