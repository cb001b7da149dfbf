import { Download, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { designTitle } from '../design-title.ts';
import { ShareLinkSection } from '../links/share-link-section.tsx';
import { CaptionField } from './caption-field.tsx';
import { SHARE_TITLES } from './captions.ts';
import { canShareNatively, downloadWithCaption, shareNatively } from './share-actions.ts';
import { useDesignFile } from './use-design-file.ts';

interface ShareDialogProps {
  store: LocalStore;
  design: Design;
  view: View;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

export function ShareDialog({ open, ...props }: ShareDialogProps): ReactElement | null {
  return open ? <Sharing {...props} /> : null;
}

function Sharing({ store, design, view, onOpenChange }: Omit<ShareDialogProps, 'open'>): ReactElement {
  const [typed, setTyped] = useState('');
  const { made, problem, retry } = useDesignFile(store, design, view);
  const preview = useObjectUrl(made?.file);
  const caption = typed.trim();
  const title = SHARE_TITLES[currentVersion(design).gown.category];
  const canShare = canShareNatively();

  return (
    <Dialog
      title="Share Your Design"
      description={designTitle(design)}
      place="wide"
      onClose={() => onOpenChange(false)}
    >
      <div className="mt-5 grid items-start gap-x-9 gap-y-5 md:mt-6 md:grid-cols-[2fr_3fr]">
        <div className="relative grid aspect-2/3 place-items-center bg-linen max-md:mx-auto max-md:h-60 md:sticky md:top-9">
          {preview && (
            <img
              src={preview}
              alt={`The ${view} as it will be shared`}
              className="absolute size-full animate-appear object-contain"
            />
          )}
          {!preview && (problem ? <GownSketch className="w-1/2 text-edge" /> : <Spinner />)}
        </div>
        <div className="min-w-0">
          <CaptionField caption={typed} onChange={setTyped} />
          {problem && (
            <Notice
              tone="problem"
              className="mt-3"
              actions={
                <Button look="outline" onClick={retry}>
                  Try Again
                </Button>
              }
            >
              {problem}
            </Notice>
          )}
          <div className="mt-3 flex gap-2.5 *:flex-1 *:px-4">
            {canShare && (
              <Button disabled={!made} onClick={() => made && shareNatively(store, made, { title, caption })}>
                <Share2 aria-hidden strokeWidth={1.4} /> Share
              </Button>
            )}
            <Button
              look={canShare ? 'outline' : 'solid'}
              disabled={!made}
              onClick={() => made && downloadWithCaption(store, made, caption)}
            >
              <Download aria-hidden strokeWidth={1.4} /> Download
            </Button>
          </div>
          <ShareLinkSection store={store} design={design} caption={caption} />
        </div>
      </div>
    </Dialog>
  );
}
