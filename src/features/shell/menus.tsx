import { Link } from '@tanstack/react-router';
import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useRef } from 'react';
import type { Account } from '../../domain/api/account.ts';
import { CURRENCY_CODES } from '../../domain/money.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { Menu, MenuItem, MenuLabel } from '../../ui/menu.tsx';
import { changeCurrency } from '../../workbench/currency/change-currency.ts';
import { useCurrency } from '../../workbench/currency/use-currency.ts';
import type { BarMenuProps } from './bar-menu.tsx';
import { type SiteLink, useSiteLinks } from './site-links.ts';
import { useAccountItems } from './use-account-items.ts';

const ITEM = 'flex min-h-12 cursor-pointer items-center px-5 -outline-offset-2 data-highlighted:bg-linen';
const RULE = 'mx-5 my-2 h-px bg-rule';

const ON_PHONES: SiteLink[] = [
  { label: 'Gallery', to: '/gallery' },
  { label: 'My Favorites', to: '/dashboard/favorites' },
  { label: 'My Orders', to: '/dashboard/orders' },
];

function AccountName({ account }: { account: Account }): ReactElement {
  return (
    <>
      <span className="block truncate font-display text-xl">{account.name}</span>
      <span className="block truncate text-xs text-muted">{account.email}</span>
    </>
  );
}

export function AccountMenu({ trigger }: BarMenuProps): ReactElement {
  const { account } = useSession();
  const items = useAccountItems();
  return (
    <Menu trigger={trigger} defaultOpen>
      {account && (
        <MenuLabel>
          <AccountName account={account} />
        </MenuLabel>
      )}
      {items.map(({ label, onSelect }) => (
        <MenuItem key={label} disabled={!onSelect} onSelect={onSelect}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}

export function MobileMenu({ trigger, onSearch }: BarMenuProps): ReactElement {
  const { account } = useSession();
  const links = [...useSiteLinks(), ...ON_PHONES];
  const accountItems = useAccountItems();
  const wantsSearch = useRef(false);
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        sideOffset={6}
        // Any sooner, and the closing menu would take the keyboard back from the search box.
        onCloseAutoFocus={() => {
          if (wantsSearch.current) onSearch();
          wantsSearch.current = false;
        }}
        className="max-h-(--radix-dropdown-menu-content-available-height) w-screen overflow-y-auto border-b border-rule bg-paper pt-3 pb-5 text-ink shadow-xl shadow-ink/15 outline-none [--focus-ring:var(--color-accent)]"
      >
        <DropdownMenu.Item
          onSelect={() => {
            wantsSearch.current = true;
          }}
          className={`${ITEM} font-display text-2xl`}
        >
          Search
        </DropdownMenu.Item>
        {links.map(({ label, ...target }) => (
          <DropdownMenu.Item key={label} asChild className={`${ITEM} font-display text-2xl`}>
            <Link {...target}>{label}</Link>
          </DropdownMenu.Item>
        ))}
        <DropdownMenu.Separator className={RULE} />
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
        <DropdownMenu.Separator className={RULE} />
        <Currencies />
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

function Currencies(): ReactElement {
  return (
    <DropdownMenu.RadioGroup
      aria-label="Currency"
      value={useCurrency().currency}
      onValueChange={changeCurrency}
      className="grid grid-cols-4 px-5 pt-2 sm:grid-cols-8"
    >
      {CURRENCY_CODES.map((code) => (
        <DropdownMenu.RadioItem
          key={code}
          value={code}
          className="eyebrow grid min-h-11 cursor-pointer place-items-center border border-transparent -outline-offset-2 data-highlighted:bg-linen data-[state=checked]:border-ink"
        >
          {code}
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}
