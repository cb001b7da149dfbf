import { Link } from '@tanstack/react-router';
import { Menu, X } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { AccountName } from './account-menu.tsx';
import { useSiteLinks } from './site-links.ts';
import { useAccountItems } from './use-account-items.ts';

const ITEM = 'flex min-h-13 cursor-pointer items-center px-5 -outline-offset-2 data-highlighted:bg-linen';

export function MobileMenu(): ReactElement {
  const { account } = useSession();
  const links = useSiteLinks();
  const accountItems = useAccountItems();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger aria-label="Menu" className="group -mr-3 grid size-11 place-items-center">
        <Menu aria-hidden strokeWidth={1.4} className="group-data-[state=open]:hidden" />
        <X aria-hidden strokeWidth={1.4} className="group-data-[state=closed]:hidden" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        sideOffset={6}
        className="max-h-(--radix-dropdown-menu-content-available-height) w-screen overflow-y-auto border-b border-rule bg-paper py-3 text-ink shadow-xl shadow-ink/15 outline-none [--focus-ring:var(--color-accent)]"
      >
        {links.map(({ label, ...target }) => (
          <DropdownMenu.Item key={label} asChild className={`${ITEM} font-display text-2xl`}>
            <Link {...target}>{label}</Link>
          </DropdownMenu.Item>
        ))}
        <DropdownMenu.Separator className="mx-5 my-3 h-px bg-rule" />
        {account && (
          <DropdownMenu.Label className="px-5 py-2">
            <AccountName account={account} />
          </DropdownMenu.Label>
        )}
        {accountItems.map(({ label, onSelect }) => (
          <DropdownMenu.Item
            key={label}
            disabled={!onSelect}
            onSelect={onSelect}
            className={`${ITEM} eyebrow`}
          >
            {label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
