import type { ReactElement } from 'react';
import { currentVersion, type Design } from '../domain/documents/design.ts';
import type { StoredPicture } from '../domain/documents/stored-picture.ts';
import type { View } from '../domain/picture.ts';
import { usePicture } from '../local/hooks/use-picture.ts';
import { useStore } from '../local/hooks/use-store.ts';
import { GownSketch } from '../ui/gown-sketch.tsx';
import { useChosenFinish } from './photoreal/finished-pictures.ts';
import { StoredImage } from './stored-image.tsx';

interface DesignPictureProps {
  design: Design;
  view?: View;
  /** Left out where the design is named beside it. */
  alt?: string;
  /** The picture itself, not its thumbnail. */
  large?: boolean;
}

export function DesignPicture({ design, view = 'front', alt = '', large }: DesignPictureProps): ReactElement {
  const sized = (picture: StoredPicture): string => (!large && picture.thumbnail) || picture.hash;
  const picture = currentVersion(design)[view];
  const finished = useChosenFinish(useStore(), design)?.[view]?.picture;
  // The exact picture stands in until it is here, which offline may be long.
  const finishedUrl = usePicture(finished && sized(finished)).url;
  return (
    <span className="relative block aspect-2/3 overflow-hidden bg-linen">
      <span className="absolute inset-0 grid place-items-center *:min-h-0">
        {finished && finishedUrl ? (
          <img src={finishedUrl} alt={alt} className="size-full object-contain" />
        ) : picture ? (
          <StoredImage hash={sized(picture)} alt={alt} thumbnail />
        ) : (
          <>
            <GownSketch className="w-1/2 text-edge" />
            <span className="sr-only">Not drawn yet</span>
          </>
        )}
      </span>
    </span>
  );
}
