import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import type { LookId } from '../../content/gallery.ts';
import { type LookView, lookPicture } from '../../content/gallery-pictures.ts';
import type { ShownLook } from '../../domain/lookbook.ts';

interface LookImageProps extends Omit<ComponentProps<'img'>, 'src' | 'srcSet'> {
  look: LookId | ShownLook;
  view?: LookView;
  sizes: string;
}

/** One of the site's pictures. It holds its place before it arrives, and is fetched only when near. */
export function LookImage({ look, view, alt, className, ...image }: LookImageProps): ReactElement {
  const picture = lookPicture(look, view);
  return (
    <img
      loading="lazy"
      decoding="async"
      {...picture}
      {...image}
      alt={alt ?? picture.alt}
      // Offline, one that was never fetched is a plain panel, not its description in a broken frame.
      className={clsx('bg-edge/25 object-cover -indent-[200vw]', className)}
    />
  );
}
