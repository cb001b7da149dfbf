import { type ReactElement, useEffect } from 'react';
import { useModule } from '../../ui/use-module.ts';

const loadDialog = (): Promise<typeof import('./search-dialog.tsx')> => import('./search-dialog.tsx');

interface SiteSearchProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** Listens for Ctrl+K and Cmd+K, and fetches the dialog when it is first opened. */
export function SiteSearch({ open, onOpenChange }: SiteSearchProps): ReactElement | null {
  const SearchDialog = useModule(loadDialog, open)?.SearchDialog;

  useEffect(() => {
    function toggle(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key?.toLowerCase() !== 'k') return;
      event.preventDefault();
      onOpenChange(!open);
    }
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, [open, onOpenChange]);

  return open && SearchDialog ? <SearchDialog onClose={() => onOpenChange(false)} /> : null;
}
