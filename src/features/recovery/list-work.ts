import { countOf } from '../../ui/format.ts';

export function listWork({
  designs,
  drafts,
  pictures,
}: Record<'designs' | 'drafts' | 'pictures', number>): string {
  return `${countOf(designs, 'design')}, ${countOf(drafts, 'draft')} and ${countOf(pictures, 'picture')}`;
}
