import { useNavigate } from '@tanstack/react-router';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { VIEWS } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { IconAction } from '../../ui/icon-action.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { attempt } from '../../workbench/attempt.ts';
import { designTitle } from '../../workbench/design-title.ts';
import { downloadDesign } from '../../workbench/download/download-design.ts';
import { mayTakeAway } from '../../workbench/download/may-take-away.ts';
import { removeDesign } from '../../workbench/remove-design.ts';
import { ShareDialog } from '../../workbench/share/share-dialog.tsx';
import { duplicateOf } from './duplicate-design.ts';
import { RenameDialog } from './rename-dialog.tsx';

export function DesignMenu({ store, design }: { store: LocalStore; design: Design }): ReactElement {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'rename' | 'share' | null>(null);
  const close = (): void => setDialog(null);

  async function duplicate(): Promise<void> {
    const copy = await store.designs.create(duplicateOf(design), { counted: false });
    toast.success('Design duplicated', {
      description: designTitle(copy),
      action: {
        label: 'Open',
        onClick: () => navigate({ to: '/design-results', search: { design: copy.id } }),
      },
    });
  }

  return (
    <>
      <Menu trigger={<IconAction icon={Ellipsis} label={`More for ${designTitle(design)}`} />}>
        <MenuItem onSelect={() => setDialog('rename')}>Rename</MenuItem>
        <MenuItem onSelect={() => attempt(duplicate())}>Duplicate</MenuItem>
        <MenuItem onSelect={() => navigate({ to: '/dashboard/compare', search: { designs: design.id } })}>
          Compare
        </MenuItem>
        {mayTakeAway(store) && <MenuItem onSelect={() => setDialog('share')}>Share</MenuItem>}
        {mayTakeAway(store) &&
          VIEWS.map((view) => (
            <MenuItem
              key={view}
              disabled={!currentVersion(design)[view]}
              onSelect={() => downloadDesign(store, design, view)}
            >
              Download {view}
            </MenuItem>
          ))}
        <MenuItem onSelect={() => attempt(removeDesign(store, design))}>Delete</MenuItem>
      </Menu>
      {dialog === 'rename' && <RenameDialog store={store} design={design} onClose={close} />}
      <ShareDialog
        store={store}
        design={design}
        view="front"
        open={dialog === 'share'}
        onOpenChange={close}
      />
    </>
  );
}
