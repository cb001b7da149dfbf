import type { ShownLook } from '../domain/lookbook.ts';
import { type LookId, lookNamed } from './gallery.ts';
import { COLLECTIONS } from './spotlights.ts';

/** Every look has `model`. The spotlights also have `front` and `back`, on a dress form. */
export type LookView = 'front' | 'back' | 'model' | 'model-back';

/** The looks whose model was also drawn from behind. */
export const SEEN_FROM_BEHIND: readonly LookId[] = [
  'classic-elegance',
  'royal-splendor',
  'minimalist-chic',
  'modern-romance',
  'timeless-beauty',
];

/** Each picture is 2:3, and is kept at these widths. */
export const PICTURE_WIDTHS = [400, 680, 1024] as const;

/** Can be spread on an `<img>`, beside its `sizes`. */
export interface SitePicture {
  src: string;
  srcSet: string;
  width: number;
  height: number;
  alt: string;
}

export function picturePath(id: string, view: LookView, width: number): string {
  return `/images/site/${id}-${view}-${width}.webp`;
}

export function viewsOf(id: LookId): LookView[] {
  const views: LookView[] = ['model'];
  if (SEEN_FROM_BEHIND.includes(id)) views.push('model-back');
  if (COLLECTIONS.some(({ looks }) => looks.includes(id))) views.push('front', 'back');
  return views;
}

/** A dress form is never shown large. */
export function widthsOf(view: LookView): readonly number[] {
  return view === 'front' || view === 'back' ? PICTURE_WIDTHS.slice(0, 2) : PICTURE_WIDTHS;
}

const SEEN: Record<LookView, string> = {
  front: 'Front view, drawn on a dress form',
  back: 'Back view, drawn on a dress form',
  model: 'Drawn on a figure',
  'model-back': 'Drawn on a figure, seen from behind',
};

export function lookPicture(look: LookId | ShownLook, view: LookView = 'model'): SitePicture {
  const { id, name, line } = typeof look === 'string' ? lookNamed(look) : look;
  return {
    src: picturePath(id, view, 680),
    srcSet: widthsOf(view)
      .map((width) => `${picturePath(id, view, width)} ${width}w`)
      .join(', '),
    width: 680,
    height: 1020,
    alt: `${line || name}. ${SEEN[view]}.`,
  };
}
