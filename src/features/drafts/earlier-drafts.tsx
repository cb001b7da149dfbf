import { type ReactElement, useState } from 'react';
import type { Draft } from '../../domain/documents/draft.ts';
import type { Saved } from '../../domain/documents/synced-document.ts';
import { CATEGORY_OPTIONS } from '../../domain/gown/options/categories.ts';
import { useEarlierDrafts } from '../../local/hooks/use-earlier-drafts.ts';
import { getStore } from '../../local/store/current-store.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { dayAndTime } from '../../ui/format.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { attempt } from '../../workbench/attempt.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';

const PAGE_SIZE = 6;

/** Drafts too old to be restored by themselves, or begun on another device. */
export function EarlierDrafts(): ReactElement | null {
  const drafts = useEarlierDrafts();
  const [limit, setLimit] = useState(PAGE_SIZE);
  if (!drafts?.length) return null;
  return (
    <section aria-labelledby="earlier-drafts" className="page pb-16">
      <h2 id="earlier-drafts" className="headline border-t border-rule pt-10 text-3xl">
        Earlier drafts
      </h2>
      <p className="mt-2 text-sm text-muted">
        Pick one up where you left it. The draft you have open is kept too.
      </p>
      <ul className="mt-6 grid grid-cols-1 gap-4 md:grid-cols-2 xl:grid-cols-3">
        {drafts.slice(0, limit).map((draft) => (
          <DraftCard key={draft.id} draft={draft} />
        ))}
      </ul>
      {drafts.length > limit && (
        <Button look="outline" onClick={() => setLimit(limit + PAGE_SIZE)} className="mt-6">
          Show more
        </Button>
      )}
    </section>
  );
}

function DraftCard({ draft }: { draft: Saved<Draft> }): ReactElement {
  const [deleting, setDeleting] = useState(false);
  const { id, wearer, category, message, inspirationPhotos, updatedAt } = draft;
  const preview = wearer?.kind === 'photo' ? wearer.preview : undefined;
  const hash = preview?.thumbnail ?? preview?.hash ?? inspirationPhotos[0];

  async function reopen(store: LocalStore): Promise<void> {
    await store.draft.reopen(id);
    scrollTo({ top: 0 });
  }

  return (
    <li className="flex gap-5 border border-rule bg-card p-4">
      <span className="flex h-30 w-20 shrink-0 items-center justify-center overflow-hidden bg-linen">
        {hash ? <StoredImage hash={hash} alt="" thumbnail /> : <GownSketch className="h-20 text-accent" />}
      </span>
      <div className="flex min-w-0 grow flex-col">
        <p className="text-xs text-muted">
          {category && `${CATEGORY_OPTIONS[category].label} · `}
          <span className="whitespace-nowrap">{dayAndTime.format(updatedAt)}</span>
        </p>
        <p className="mt-1.5 line-clamp-2 font-display text-xl leading-tight wrap-anywhere">
          {message.trim().slice(0, 200) || 'No words yet'}
        </p>
        <div className="mt-auto -mb-2 flex gap-6">
          <Button look="link" onClick={() => attempt(getStore().then(reopen))}>
            Open draft
          </Button>
          <Button look="link" onClick={() => setDeleting(true)} className="text-muted">
            Delete
          </Button>
        </div>
      </div>
      {deleting && (
        <Dialog
          title="Delete this draft?"
          description="It will be removed from all your devices. This can't be undone."
          onClose={() => setDeleting(false)}
          actions={
            <>
              <Button onClick={() => attempt(getStore().then(({ drafts }) => drafts.remove(id)))}>
                Delete
              </Button>
              <Button look="outline" onClick={() => setDeleting(false)}>
                Keep it
              </Button>
            </>
          }
        />
      )}
    </li>
  );
}
