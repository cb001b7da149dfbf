import { VIEWS } from '../picture.ts';
import type { DesignData, DesignVersion } from './design.ts';

export const VERSIONS_KEPT_A_SIDE = 3;

type History = Pick<DesignData, 'versions' | 'currentVersionId'>;

export function parentOf({ versions }: History, { parentId }: DesignVersion): DesignVersion | undefined {
  return versions.find(({ id }) => id === parentId);
}

/** Where Redo leads: back along the way she came, else into the newest branch. `undone` is oldest first. */
export function redoTarget(design: History, undone: readonly string[] = []): DesignVersion | undefined {
  const children = design.versions.filter(({ parentId }) => parentId === design.currentVersionId);
  const lastLeft = undone.findLast((id) => children.some((child) => child.id === id));
  return children.find(({ id }) => id === lastLeft) ?? children.at(-1);
}

/** The versions, with pictures only for the current one, those in use, and the `latest` drawn of each side. */
export function withoutSparePictures(
  { versions, currentVersionId }: History,
  inUse: ReadonlySet<string>,
  latest: number = VERSIONS_KEPT_A_SIDE,
): DesignVersion[] {
  const thinned = versions.map((version) => ({ ...version }));
  for (const view of VIEWS) {
    const older = thinned
      .filter((version) => version[view])
      .reverse()
      .slice(latest);
    for (const version of older) {
      if (version.id !== currentVersionId && !inUse.has(version.id)) version[view] = null;
    }
  }
  return thinned;
}
