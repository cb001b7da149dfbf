import { Link2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import { useLinks } from '../../local/hooks/use-links.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PanelSection } from '../../ui/panel-section.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useChosenFinish } from '../photoreal/finished-pictures.ts';
import { LinkControls } from './link-controls.tsx';
import { useMakeLink } from './use-make-link.ts';
import { WearerChoice } from './wearer-choice.tsx';

interface ShareLinkSectionProps {
  store: LocalStore;
  design: Design;
  caption: string;
}

/** The new link would otherwise appear below the dialog's fold. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Makes a link to the design as it is now, and lists those it has. */
export function ShareLinkSection({ store, design, caption }: ShareLinkSectionProps): ReactElement {
  const [onForm, setOnForm] = useState(true);
  const [madeId, setMadeId] = useState<string | null>(null);
  const { ready, failure, make } = useMakeLink(store);
  const links = useLinks()?.filter(
    ({ purpose, gowns }) => purpose === 'share' && gowns[0]?.designId === design.id,
  );
  const isPhotoreal = Boolean(useChosenFinish(store, design)?.front);
  const isMaking = ready !== null;
  const hasPhoto = design.wearer.kind === 'photo';

  return (
    <PanelSection title="Share a link">
      <p className="mb-4 text-muted">
        Anyone with the link can see this gown and your caption, and try the gown on. You can revoke it at any
        time.
        {isPhotoreal && ' A link shows the exact pictures, not the photoreal ones.'}
        {currentVersion(design).gown.pattern &&
          ' The link includes its pattern: a small square of the skirt in the inspiration photo it came from.'}
      </p>
      <WearerChoice onForm={onForm} hasPhoto={hasPhoto} onChange={setOnForm} />
      <Button
        look="outline"
        className="mt-2.5 w-full"
        aria-disabled={isMaking}
        onClick={() =>
          make({ purpose: 'share', designs: [design], caption, label: '', onForm, days: null }).then(
            setMadeId,
          )
        }
      >
        {isMaking ? <Spinner /> : <Link2 aria-hidden />}
        {isMaking ? 'Preparing your link' : 'Create link'}
      </Button>
      {failure && (
        <Notice tone="problem" className="mt-3">
          {failure}
        </Notice>
      )}
      <ul aria-live="polite" aria-relevant="additions">
        {links?.map((link) => (
          <li
            key={link.linkId}
            ref={link.linkId === madeId ? bringIntoView : undefined}
            className="mt-5 animate-rise scroll-mb-6"
          >
            <p className="mb-1.5 font-medium">
              {link.onForm ? 'On the dress form' : `On ${hasPhoto ? 'you' : 'your figure'}`}
              {link.gowns[0]?.versionId !== design.currentVersionId && ', another version'}
            </p>
            <LinkControls store={store} link={link} />
          </li>
        ))}
      </ul>
    </PanelSection>
  );
}
