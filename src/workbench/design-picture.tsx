import type { ReactElement } from 'react';
import { currentVersion, type DesignData } from '../domain/documents/design.ts';
import type { View } from '../domain/picture.ts';
import { GownSketch } from '../ui/gown-sketch.tsx';
import { StoredImage } from './stored-image.tsx';

interface DesignPictureProps {
  design: DesignData;
  view?: View;
  /** Left out where the design is named beside it. */
  alt?: string;
  /** The picture itself, not its thumbnail. */
  large?: boolean;
}

export function DesignPicture({ design, view = 'front', alt = '', large }: DesignPictureProps): ReactElement {
  const picture = currentVersion(design)[view];
  return (
    <span className="relative block aspect-2/3 overflow-hidden bg-linen">
      <span className="absolute inset-0 grid place-items-center *:min-h-0">
        {picture ? (
          <StoredImage hash={(!large && picture.thumbnail) || picture.hash} alt={alt} thumbnail />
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
