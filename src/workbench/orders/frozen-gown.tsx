import { type ReactElement, useState } from 'react';
import type { StoredPicture } from '../../domain/documents/stored-picture.ts';
import { type FrozenDesign, ORDER_VIEWS, type OrderView } from '../../domain/orders/parts.ts';
import { GownSketch } from '../../ui/gown-sketch.tsx';
import { Segmented } from '../segmented.tsx';
import { StoredImage } from '../stored-image.tsx';

const VIEW_LABELS: Record<OrderView, string> = { front: 'Front', side: 'Side', back: 'Back' };

interface GownPictureProps {
  picture: StoredPicture | null;
  alt?: string;
  small?: boolean;
}

export function GownPicture({ picture, alt = '', small = false }: GownPictureProps): ReactElement {
  return (
    <span className="relative block aspect-2/3 w-full overflow-hidden bg-linen">
      <span className="absolute inset-0 grid place-items-center *:min-h-0">
        {picture ? (
          <StoredImage hash={(small && picture.thumbnail) || picture.hash} alt={alt} thumbnail={small} />
        ) : (
          <GownSketch className="w-1/2 text-edge" />
        )}
      </span>
    </span>
  );
}

/** Every view is mounted, so that all three are fetched, and can then be seen offline. */
export function FrozenGown({ design: { title, pictures } }: { design: FrozenDesign }): ReactElement {
  const [chosen, setChosen] = useState<OrderView>('front');
  const views = ORDER_VIEWS.filter((view) => view === 'front' || pictures[view]);
  return (
    <div>
      {views.map((view) => (
        <div key={view} hidden={view !== chosen}>
          <GownPicture picture={pictures[view]} alt={`${title}, from the ${view}`} />
        </div>
      ))}
      {views.length > 1 && (
        <Segmented
          label="View"
          options={views.map((value) => ({ value, label: VIEW_LABELS[value] }))}
          value={chosen}
          onChange={setChosen}
          className="mt-2.5"
        />
      )}
    </div>
  );
}
