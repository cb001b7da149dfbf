import type { StoredBackdrop } from '../../domain/backdrop.ts';
import type { DesignData } from '../../domain/documents/design.ts';
import { SCENE_DETAILS } from '../../domain/scenes.ts';

export const ROOM: StoredBackdrop = { kind: 'room' };
export const STUDIO: StoredBackdrop = { kind: 'scene', scene: 'studio' };

/** What is really behind her, given what she chose, if anything. A figure has no room. */
export function backdropBehind(
  { wearer, photoNotes }: Pick<DesignData, 'wearer' | 'photoNotes'>,
  chosen: StoredBackdrop | undefined,
): StoredBackdrop {
  const backdrop = chosen ?? (photoNotes?.canRepairRoom === false ? STUDIO : ROOM);
  return backdrop.kind === 'room' && wearer.kind === 'figure' ? STUDIO : backdrop;
}

export function backdropLabel(backdrop: StoredBackdrop): string {
  if (backdrop.kind === 'scene') return SCENE_DETAILS[backdrop.scene].label;
  return backdrop.kind === 'room' ? 'Your room' : 'Your venue';
}
