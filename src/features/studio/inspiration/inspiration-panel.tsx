import type { ReactElement } from 'react';
import type { Draft } from '../../../domain/documents/draft.ts';
import { MAX_INSPIRATION_PHOTOS } from '../../../domain/documents/draft.ts';
import { useDraft } from '../../../local/hooks/use-draft.ts';
import { useStore } from '../../../local/hooks/use-store.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { photosInUse } from '../../../workbench/inspiration/gown-from-inspiration.ts';
import { AddPhotos } from './add-photos.tsx';
import { IntentChoice } from './intent-choice.tsx';
import { PhotoRow } from './photo-row.tsx';
import { useAddPhotos } from './use-add-photos.ts';

/** Her inspiration photos, what we read in each, and how they are to be used. It keeps them in the draft. */
export function InspirationPanel(): ReactElement | null {
  const [store, controls] = [useStore(), useDraft()];
  return store && controls ? <Panel store={store} draft={controls.draft} onEdit={controls.update} /> : null;
}

interface PanelProps {
  store: LocalStore;
  draft: Draft;
  onEdit: (changes: Partial<Draft>) => void;
}

function Panel({ store, draft, onEdit }: PanelProps): ReactElement {
  const { add, isAdding, refusals, overflow } = useAddPhotos(store);
  const photos = draft.inspirationPhotos;
  const others = (hash: string): string[] => photos.filter((other) => other !== hash);
  const shrinkable = refusals
    .filter(({ failure }) => failure.code === 'inspiration-too-large')
    .map(({ file }) => file);

  return (
    <section aria-label="Inspiration photos" className="space-y-4">
      {photos.length > 0 && (
        <ul className="space-y-2.5">
          {photos.map((hash, index) => (
            <PhotoRow
              key={hash}
              store={store}
              hash={hash}
              number={index + 1}
              category={draft.category ?? 'wedding'}
              isInUse={photosInUse(draft).includes(hash)}
              onFollow={() => onEdit({ inspirationPhotos: [hash, ...others(hash)] })}
              onRemove={() => onEdit({ inspirationPhotos: others(hash) })}
            />
          ))}
        </ul>
      )}
      <AddPhotos count={photos.length} busy={isAdding} onFiles={add} />
      {refusals.length > 0 && (
        <Notice
          tone="problem"
          title={`${refusals.length} photo(s) failed to process`}
          actions={
            shrinkable.length > 0 && (
              <Button busy={isAdding} onClick={() => add(shrinkable, { shrink: true })}>
                Shrink it for me
              </Button>
            )
          }
        >
          {refusals.map(({ file, failure }) => (
            <p key={`${file.name} ${file.size}`} className="mt-1">
              {file.name}: {failure.message}
            </p>
          ))}
        </Notice>
      )}
      {overflow > 0 && photos.length >= MAX_INSPIRATION_PHOTOS && (
        <Notice tone="problem">
          You can use up to {MAX_INSPIRATION_PHOTOS} inspiration photos, so {overflow} photo(s) were left out.
          Remove one to make room.
        </Notice>
      )}
      {photos.length > 0 && (
        <IntentChoice
          intent={draft.inspirationIntent}
          onChange={(inspirationIntent) => onEdit({ inspirationIntent })}
        />
      )}
    </section>
  );
}
