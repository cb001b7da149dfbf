import { DropdownMenu } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface MenuProps {
  trigger: ReactElement;
  defaultOpen?: boolean;
  children: ReactNode;
}

export function Menu({ trigger, defaultOpen, children }: MenuProps): ReactElement {
  return (
    // A modal menu would hide the page from screen readers while leaving its links focusable.
    <DropdownMenu.Root modal={false} defaultOpen={defaultOpen}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={6}
        collisionPadding={8}
        className="z-50 max-w-80 min-w-56 border border-rule bg-card py-2 text-ink shadow-xl shadow-ink/10"
      >
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function MenuItem(props: ComponentProps<typeof DropdownMenu.Item>): ReactElement {
  return (
    <DropdownMenu.Item
      className="flex min-h-11 cursor-pointer items-center px-5 text-sm -outline-offset-2 [--focus-ring:var(--color-accent)] data-disabled:cursor-default data-disabled:text-muted data-highlighted:bg-linen"
      {...props}
    />
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactElement {
  return (
    <DropdownMenu.Label className="mb-2 border-b border-rule px-5 pt-2 pb-4">{children}</DropdownMenu.Label>
  );
}
