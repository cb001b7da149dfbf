import { clsx } from 'clsx';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type ReactElement, useEffect, useEffectEvent } from 'react';
import { MAX_INSPIRATION_PHOTOS } from '../../../domain/documents/draft.ts';
import { Spinner } from '../../../ui/spinner.tsx';
import { useFileDrop } from '../use-file-drop.ts';

/** With HEIC unlisted by type, Apple's picker converts to JPEG itself; the extensions let other systems offer it. */
const ACCEPT = 'image/jpeg,image/png,image/webp,.heic,.heif';

/** `useFileDrop` keeps the browser from leaving the page, but hands over only the first file. */
function useDroppedFiles(onFiles: (files: File[]) => void): { dragging: boolean } {
  const take = useEffectEvent(({ dataTransfer }: DragEvent) => {
    if (dataTransfer?.files.length) onFiles([...dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('drop', (event) => take(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return useFileDrop(() => undefined);
}

interface AddPhotosProps {
  count: number;
  busy: boolean;
  onFiles: (files: File[]) => void;
}

/** She presses the browser's own file field, which opens even in web views that ignore a scripted click. */
export function AddPhotos({ count, busy, onFiles }: AddPhotosProps): ReactElement | null {
  const { dragging } = useDroppedFiles(onFiles);
  if (count >= MAX_INSPIRATION_PHOTOS) return null;
  const isFirst = count === 0;
  const invitation = isFirst ? 'Add inspiration photos' : 'Add another photo';

  function collect({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    // Otherwise choosing the same file again would fire no event.
    target.value = '';
    if (files.length > 0) onFiles(files);
  }

  return (
    <label
      className={clsx(
        'relative flex items-center border border-dashed outline-offset-3 outline-accent transition-colors hover:border-accent has-focus-visible:outline-2',
        isFirst ? 'flex-col gap-2 px-5 py-8 text-center' : 'min-h-12 gap-3 px-4 text-sm',
        dragging ? 'border-accent bg-gilt/30' : 'border-edge bg-card',
      )}
    >
      <span
        className={clsx(isFirst && 'mb-1 grid size-12 place-items-center rounded-full bg-ink text-paper')}
      >
        {busy ? <Spinner /> : <ImagePlus aria-hidden strokeWidth={1.4} className="size-5" />}
      </span>
      <span className={isFirst ? 'headline text-2xl' : 'grow'}>
        {dragging ? 'Drop them here' : invitation}
      </span>
      <span className="text-xs leading-relaxed text-balance text-muted">
        {isFirst
          ? `A whole dress, worn or on a hanger. Up to ${MAX_INSPIRATION_PHOTOS} photos of 10MB each.`
          : `${count} of ${MAX_INSPIRATION_PHOTOS}`}
      </span>
      <input
        type="file"
        multiple
        accept={ACCEPT}
        onChange={collect}
        className="absolute inset-0 size-full cursor-pointer opacity-0 file:cursor-pointer"
      />
    </label>
  );
}
