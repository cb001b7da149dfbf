import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Account } from '../../domain/api/account.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { Menu, MenuItem, MenuLabel } from '../../ui/menu.tsx';
import { useAccountItems } from './use-account-items.ts';

export function AccountName({ account }: { account: Account }): ReactElement {
  return (
    <>
      <span className="block truncate font-display text-xl">{account.name}</span>
      <span className="block truncate text-xs text-muted">{account.email}</span>
    </>
  );
}

export function AccountMenu(): ReactElement {
  const { account } = useSession();
  const items = useAccountItems();
  return (
    <Menu
      trigger={
        <button type="button" aria-label="Account" className="-mr-3 grid size-11 place-items-center">
          <UserRound aria-hidden strokeWidth={1.4} className="size-5" />
        </button>
      }
    >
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
