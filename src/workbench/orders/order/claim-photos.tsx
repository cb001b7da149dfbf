import { ImagePlus, X } from 'lucide-react';
import { type Dispatch, type ReactElement, type SetStateAction, useState } from 'react';
import { MAX_CLAIM_PHOTOS } from '../../../domain/orders/order.ts';
import type { PictureFile } from '../../../local/store/pictures.ts';
import { Spinner } from '../../../ui/spinner.tsx';
import { useObjectUrl } from '../../../ui/use-object-url.ts';
import { PhotoField, type PhotoIntake, Refusals } from '../../photo-intake.tsx';

export type ClaimPhoto = PictureFile & { id: string };

interface ClaimPhotosProps {
  photos: ClaimPhoto[];
  intake: PhotoIntake;
  setPhotos: Dispatch<SetStateAction<ClaimPhoto[]>>;
}

export function ClaimPhotos({ photos, intake, setPhotos }: ClaimPhotosProps): ReactElement {
  const [leftOut, setLeftOut] = useState(0);
  const room = MAX_CLAIM_PHOTOS - photos.length;

  function add(files: File[]): void {
    setLeftOut(Math.max(0, files.length - room));
    void intake.take(files.slice(0, room));
  }

  return (
    <div className="space-y-2.5">
      <div className="grid grid-cols-3 gap-2">
        {photos.map((photo, index) => (
          <Tile
            key={photo.id}
            blob={photo.blob}
            name={`photo ${index + 1}`}
            onRemove={() => setPhotos((all) => all.filter((each) => each !== photo))}
          />
        ))}
        {intake.isTaking && (
          <p role="status" className="grid aspect-square place-items-center bg-linen">
            <Spinner /> <span className="sr-only">Adding your photo</span>
          </p>
        )}
        {room > 0 && !intake.isTaking && (
          <PhotoField
            label="Add photos"
            multiple
            onFiles={add}
            className="flex aspect-square flex-col items-center justify-center gap-2 border border-dashed border-edge text-xs"
          >
            <ImagePlus aria-hidden strokeWidth={1.4} /> Add photos
          </PhotoField>
        )}
      </div>
      <p role="status" className="text-xs text-muted">
        Up to {MAX_CLAIM_PHOTOS} photos{leftOut > 0 && `, so we left out the last ${leftOut}`}. Only the
        atelier sees them.
      </p>
      <Refusals intake={intake} />
    </div>
  );
}

function Tile({ blob, name, onRemove }: { blob: Blob; name: string; onRemove: () => void }): ReactElement {
  const url = useObjectUrl(blob);
  return (
    <div className="relative aspect-square bg-linen">
      {url && <img src={url} alt={`Your ${name}`} className="absolute size-full object-cover" />}
      <button
        type="button"
        aria-label={`Remove ${name}`}
        onClick={onRemove}
        className="absolute top-0 right-0 grid size-11 place-items-center"
      >
        <X aria-hidden className="size-6 bg-paper p-1" />
      </button>
    </div>
  );
}
