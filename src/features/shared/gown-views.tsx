import { type ReactElement, useState } from 'react';
import type { ShownGown } from '../../domain/api/links.ts';
import type { View } from '../../domain/picture.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { Segmented } from '../../workbench/segmented.tsx';
import { LinkPicture } from './link-picture.tsx';

const VIEW_OPTIONS = [
  { value: 'front', label: 'Front' },
  { value: 'back', label: 'Back' },
] as const;

/** One view at a time, with a switch over the picture's corner. */
export function GownViews({ shown }: { shown: ShownGown }): ReactElement {
  const [view, setView] = useState<View>('front');
  return (
    <div className="relative">
      <LinkPicture shown={shown} view={view} />
      {shown.back && (
        <Segmented
          label={`View of the ${gownTitle(shown.gown)}`}
          options={VIEW_OPTIONS}
          value={view}
          onChange={setView}
          className="absolute top-2.5 right-2.5"
        />
      )}
    </div>
  );
}
