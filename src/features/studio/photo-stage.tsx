import { clsx } from 'clsx';
import { Pencil } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { PictureFile } from '../../local/store/pictures.ts';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { StoredImage } from '../../workbench/stored-image.tsx';
import { PhotoFrame } from './photo-frame.tsx';

export type PhotoWearer = Extract<StoredWearer, { kind: 'photo' }>;

/** The photo in her draft. */
export function DraftPhoto({ photo, onEdit }: { photo: PhotoWearer; onEdit?: () => void }): ReactElement {
  return (
    <PhotoFrame size={photo.preview}>
      <div>
        <StoredImage hash={photo.preview.hash} alt="Your photo" />
      </div>
      {photo.person && (
        <span
          style={{ left: `${photo.person.x * 100}%`, top: `${photo.person.y * 100}%` }}
          className="mt-[12%] -translate-x-1/2 rounded-full bg-paper px-3 py-1.5 text-xs whitespace-nowrap"
        >
          For her
        </span>
      )}
      {onEdit && (
        <button
          type="button"
          onClick={onEdit}
          className="eyebrow right-3 bottom-3 flex min-h-11 items-center gap-2 rounded-full bg-paper px-5 shadow-lg shadow-ink/15 transition-colors hover:bg-ink hover:text-paper"
        >
          <Pencil aria-hidden className="size-3.5" /> Edit
        </button>
      )}
    </PhotoFrame>
  );
}

interface CandidatePhotoProps {
  preview: PictureFile;
  refused?: boolean;
  children?: ReactNode;
}

/** A photo that is not in her draft: still being checked, or refused. */
export function CandidatePhoto({ preview, refused = false, children }: CandidatePhotoProps): ReactElement {
  const url = useObjectUrl(preview.blob);
  return (
    <PhotoFrame size={preview}>
      <div className={clsx('transition-opacity', refused && 'opacity-50')}>
        {url && <img src={url} alt="What you chose" className="size-full animate-appear" />}
      </div>
      {children}
    </PhotoFrame>
  );
}
