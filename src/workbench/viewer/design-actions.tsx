import { Flag, Pencil, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { IconAction, type IconActionLook } from '../../ui/icon-action.tsx';
import { DownloadButton } from '../download/download-button.tsx';
import { mayTakeAway } from '../download/may-take-away.ts';
import { FavouriteButton } from '../favourite/favourite-button.tsx';
import { ReportDialog } from '../report/report-dialog.tsx';
import { ShareDialog } from '../share/share-dialog.tsx';

interface DesignActionsProps extends IconActionLook {
  store: LocalStore;
  design: Design;
  /** The picture to download, share or report. */
  view: View;
  /** The saved picture is about to be replaced, and is not the one she means to take away. */
  isChanging: boolean;
  onEdit?: () => void;
}

/** A run of buttons, for the parent to lay out. */
export function DesignActions({
  store,
  design,
  view,
  isChanging,
  onEdit,
  ...look
}: DesignActionsProps): ReactElement {
  const [open, setOpen] = useState<'share' | 'report'>();
  const picture = { store, design, view };
  const close = (): void => setOpen(undefined);
  return (
    <>
      {mayTakeAway(store) && (
        <fieldset disabled={isChanging} className="contents">
          <DownloadButton {...picture} {...look} />
        </fieldset>
      )}
      <FavouriteButton store={store} design={design} {...look} />
      {mayTakeAway(store) && (
        <IconAction
          icon={Share2}
          label="Share"
          disabled={isChanging}
          aria-haspopup="dialog"
          onClick={() => setOpen('share')}
          {...look}
        />
      )}
      {onEdit && <IconAction icon={Pencil} label="Edit" aria-haspopup="dialog" onClick={onEdit} {...look} />}
      <IconAction
        icon={Flag}
        label="Report Issue"
        aria-haspopup="dialog"
        onClick={() => setOpen('report')}
        {...look}
      />
      <ShareDialog {...picture} open={open === 'share'} onOpenChange={close} />
      <ReportDialog {...picture} open={open === 'report'} onOpenChange={close} />
    </>
  );
}
