import { type ReactElement, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { PICTURE_FRAME } from '../../workbench/messages/message-log.tsx';
import { StoredImage } from '../../workbench/stored-image.tsx';

/** A small picture that opens large. */
export function HerPicture({ hash, name }: { hash: string; name: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`${PICTURE_FRAME} cursor-zoom-in`} onClick={() => setOpen(true)}>
        <StoredImage hash={hash} alt={name} thumbnail />
      </button>
      {isOpen && (
        <Dialog place="wide" title={name} description="" onClose={() => setOpen(false)}>
          <div className="mt-2 h-[62svh]">
            <StoredImage hash={hash} alt={name} />
          </div>
        </Dialog>
      )}
    </>
  );
}
