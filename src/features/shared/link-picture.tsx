import { type ReactElement, useState } from 'react';
import type { ShownGown } from '../../domain/api/links.ts';
import type { View } from '../../domain/picture.ts';
import { gownTitle } from '../../language/describe-gown.ts';
import { Button } from '../../ui/button.tsx';

/** One view of a link's gown, in a frame that holds its place while it loads. */
export function LinkPicture({ shown, view }: { shown: ShownGown; view: View }): ReactElement {
  const [failed, setFailed] = useState<View | null>(null);
  return (
    <div className="relative grid aspect-2/3 place-content-center justify-items-center bg-linen">
      {failed === view ? (
        <>
          <p className="text-sm text-muted">This picture didn't load.</p>
          <Button look="link" onClick={() => setFailed(null)}>
            Try again
          </Button>
        </>
      ) : (
        <img
          key={view}
          src={shown[view] ?? shown.front}
          alt={`${gownTitle(shown.gown)}, from the ${view}`}
          onError={() => setFailed(view)}
          className="absolute inset-0 size-full animate-appear object-contain"
        />
      )}
    </div>
  );
}
