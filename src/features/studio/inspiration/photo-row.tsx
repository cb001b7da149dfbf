import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Category } from '../../../domain/gown/gown.ts';
import type { StudyStep } from '../../../engine/inspiration/study-dress.ts';
import type { LocalStore } from '../../../local/store/local-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Spinner } from '../../../ui/spinner.tsx';
import { useOnline } from '../../../ui/use-online.ts';
import { toFailure } from '../../../workbench/failure.ts';
import { ROUGH_OUTLINE } from '../../../workbench/inspiration/gown-from-inspiration.ts';
import { isLasting, studyPhoto, useStudyState } from '../../../workbench/inspiration/studies.ts';
import { StoredImage } from '../../../workbench/stored-image.tsx';
import { summarise } from './summarise.ts';

function stepLabel(step: StudyStep | null | undefined): string {
  if (step?.phase !== 'removing-background') return 'Finding the dress';
  return step.downloaded < 1
    ? `Fetching the outline tool (55 MB, once): ${Math.round(step.downloaded * 100)}%`
    : 'Removing the background. This can take half a minute';
}

interface FindingsProps {
  store: LocalStore;
  hash: string;
  category: Category;
}

/** Reads the photo as soon as it is in use, so she learns of a problem before she presses Generate. */
function Findings({ store, hash, category }: FindingsProps): ReactElement {
  const state = useStudyState(hash);
  const online = useOnline();
  // A failure is shown from the study's state.
  const study = (): void => void studyPhoto(store, hash).catch(() => undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: coming back online is a reason to try again
  useEffect(study, [store, hash, online]);

  if (state?.status === 'failed') {
    return (
      <>
        <p className="text-alert">{toFailure(state.error, "We couldn't read this photo.").message}</p>
        {!isLasting(state.error) && (
          <Button look="link" onClick={study}>
            Try Again
          </Button>
        )}
      </>
    );
  }
  if (state?.status !== 'read') {
    return (
      <p className="flex items-center gap-2.5 text-muted">
        <Spinner /> {stepLabel(state?.step)}
      </p>
    );
  }
  const { title, details } = summarise(state.study, category);
  return (
    <>
      <p className="headline text-xl">{title}</p>
      <p className="mt-1 text-muted">{details}</p>
      {state.study.isRough && <p className="mt-1 text-xs text-muted">{ROUGH_OUTLINE}</p>}
    </>
  );
}

interface PhotoRowProps extends FindingsProps {
  number: number;
  isInUse: boolean;
  onFollow: () => void;
  onRemove: () => void;
}

export function PhotoRow({ number, isInUse, onFollow, onRemove, ...photo }: PhotoRowProps): ReactElement {
  return (
    <li className="flex animate-appear items-center gap-4 border border-rule bg-card p-2">
      <span
        className={clsx(
          'block h-24 w-18 shrink-0 self-start overflow-hidden bg-linen',
          !isInUse && 'opacity-60',
        )}
      >
        <StoredImage hash={photo.hash} alt={`Inspiration ${number}`} thumbnail />
      </span>
      <div aria-live="polite" className="min-w-0 grow text-sm">
        {isInUse ? (
          <Findings {...photo} />
        ) : (
          <Button look="link" onClick={onFollow}>
            Follow this one instead
          </Button>
        )}
      </div>
      <button
        type="button"
        aria-label={`Remove inspiration ${number}`}
        onClick={onRemove}
        className="-mt-1 -mr-1 grid size-11 shrink-0 place-items-center self-start text-muted transition-colors hover:text-ink"
      >
        <X aria-hidden className="size-4" />
      </button>
    </li>
  );
}
