import type { ReactElement } from 'react';
import type { View } from '../../domain/picture.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { useObjectUrl } from '../../ui/use-object-url.ts';
import { StoredImage } from '../stored-image.tsx';
import type { ViewOnShow } from './use-fitting.ts';

export const VIEW_LABELS: Record<View, string> = { front: 'Front', back: 'Back' };

interface ViewPictureProps extends ViewOnShow {
  view: View;
  description: string;
}

export const BACK_NOTE = 'An illustration of your figure';

export const hasFailed = ({ picture, drawing, updating }: ViewOnShow): boolean =>
  !picture && !drawing && !updating;

/** Fills its parent with the newest picture of a view. */
export function ViewPicture({
  view,
  picture,
  drawing,
  updating,
  description,
}: ViewPictureProps): ReactElement {
  const url = useObjectUrl(drawing);
  const alt = `${VIEW_LABELS[view]} view. ${description}`;
  return (
    <div aria-busy={updating} className="absolute inset-0">
      {url ? (
        <img src={url} alt={alt} className="size-full object-contain" />
      ) : (
        picture && <StoredImage hash={picture.hash} alt={alt} />
      )}
      {updating && (
        <p className="eyebrow absolute top-0 left-0 flex items-center gap-2 bg-paper px-2.5 py-1.5">
          <Spinner /> Updating
        </p>
      )}
    </div>
  );
}
