import type { ImageProvider } from '../providers/provider.ts';
import type { Brief } from './brief.ts';

export type Role = 'guide' | 'photo' | 'back-photo' | 'other-view' | 'earlier' | 'inspiration' | 'swatch';

export interface Input {
  role: Role;
  picture: Buffer;
}

/** Each is billed, and more of them blur what is asked. */
const MAX_INSPIRATIONS = 3;

/** In the order in which they are sent. Where a provider takes few, the least needed are left out. */
export function chooseInputs(
  { guide, view, wearer, finished, inspiration, swatch }: Brief,
  { guidePlace, maxImages }: Pick<ImageProvider, 'guidePlace' | 'maxImages'>,
): Input[] {
  const { photo, back } = wearer.kind === 'photo' ? wearer : { photo: undefined, back: undefined };
  const [firstInspiration, ...moreInspiration] = inspiration?.photos.slice(0, MAX_INSPIRATIONS) ?? [];
  const isFromBehind = view === 'back' && back !== undefined;
  const byNeed: [Role, Buffer | undefined][] = [
    isFromBehind ? ['back-photo', back] : ['photo', photo],
    ['other-view', finished?.view === view ? undefined : finished?.picture],
    ['inspiration', firstInspiration],
    ['earlier', finished?.view === view ? finished.picture : undefined],
    ['swatch', swatch],
    ['photo', isFromBehind ? photo : undefined],
    ...moreInspiration.map((picture): [Role, Buffer] => ['inspiration', picture]),
  ];
  const others = byNeed
    .flatMap(([role, picture]) => (picture ? [{ role, picture }] : []))
    .slice(0, maxImages - 1);
  const edited: Input = { role: 'guide', picture: guide };
  return guidePlace === 'first' ? [edited, ...others] : [...others.reverse(), edited];
}
