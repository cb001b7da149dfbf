import { type ReactElement, type ReactNode, useState } from 'react';
import { useModule } from '../../ui/use-module.ts';

export interface BarMenuProps {
  trigger: ReactElement;
  onSearch: () => void;
}

const loadMenus = (): Promise<typeof import('./menus.tsx')> => import('./menus.tsx');

interface DeferredProps extends Pick<BarMenuProps, 'onSearch'> {
  menu: 'AccountMenu' | 'MobileMenu';
  label: string;
  children: ReactNode;
}

/** A menu's button, without the menu's code until she reaches for it. The menu then mounts open. */
export function BarMenu({ menu, label, onSearch, children }: DeferredProps): ReactElement {
  const [isNear, setNear] = useState(false);
  const [isPressed, setPressed] = useState(false);
  const Menu = useModule(loadMenus, isNear || isPressed)?.[menu];
  const look = { 'aria-label': label, className: 'group -mr-3 grid size-11 place-items-center', children };

  if (Menu && isPressed) return <Menu trigger={<button type="button" {...look} />} onSearch={onSearch} />;
  return (
    <button
      type="button"
      aria-haspopup="menu"
      aria-expanded={false}
      onPointerEnter={() => setNear(true)}
      onClick={() => setPressed(true)}
      onKeyDown={({ key }) => key === 'ArrowDown' && setPressed(true)}
      {...look}
    />
  );
}
