import type { ReactElement } from 'react';
import type { View } from '../../domain/picture.ts';
import { usePicture } from '../../local/hooks/use-picture.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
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

/** A back is an illustration unless it was drawn on a photo of her back. */
export function noteOn(view: View, onShow: ViewOnShow | undefined): string | undefined {
  return view === 'back' && !onShow?.picture?.photoBox ? BACK_NOTE : undefined;
}

export const hasFailed = ({ picture, drawing, updating }: ViewOnShow): boolean =>
  !picture && !drawing && !updating;

/** Fills its parent with the newest picture of a view. The exact one stays until a photoreal one is here. */
export function ViewPicture({
  view,
  picture,
  drawing,
  updating,
  finished,
  description,
}: ViewPictureProps): ReactElement {
  const url = useObjectUrl(drawing);
  const finishedUrl = usePicture(finished?.hash).url;
  const alt = `${VIEW_LABELS[view]} view. ${description}`;
  if (finished && finishedUrl) {
    return (
      <div className="absolute inset-0">
        <img
          src={finishedUrl}
          alt={`${VIEW_LABELS[view]} view, a photoreal interpretation. ${description}`}
          className="size-full object-contain"
        />
        <p aria-hidden className="absolute top-0 left-0 bg-paper px-2 py-0.5 text-[0.6875rem] text-muted">
          Photoreal interpretation
        </p>
      </div>
    );
  }
  return (
    <div aria-busy={updating} className="absolute inset-0">
      {url ? (
        <img src={url} alt={alt} className="size-full object-contain" />
      ) : picture ? (
        <StoredImage hash={picture.hash} alt={alt} />
      ) : (
        updating && <GownSketch className="absolute inset-0 m-auto h-3/5 animate-breathe text-accent" />
      )}
      {updating && (
        <div className="absolute inset-0 animate-appear bg-paper/25">
          <p className="eyebrow flex w-fit items-center gap-2 bg-paper px-2.5 py-1.5 text-ink">
            <Spinner /> Updating
          </p>
        </div>
      )}
    </div>
  );
}
