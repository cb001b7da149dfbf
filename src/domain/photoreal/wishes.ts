import type { DesignData, DesignVersion } from '../documents/design.ts';
import { parentOf } from '../documents/design-history.ts';
import { sameJson } from '../sync/same-json.ts';

/** Begins the prompt of a version that changes only the background. */
export const BACKGROUND_PREFIX = 'Background: ';

/** What she has asked for that the engine could not draw. */
export interface Wishes {
  /** Her messages about the gown, oldest first. */
  wishes: string[];
  /** Her words for where she stands. */
  sceneWish?: string;
}

/** Those on the way to a version. Words that she undid are on another branch, and do not count. */
export function wishesOf(design: DesignData, version: DesignVersion): Wishes {
  const wishes: string[] = [];
  let sceneWish: string | undefined;
  let earlier: DesignVersion | undefined;
  for (const step of lineOf(design, version)) {
    const isScene = step.prompt.startsWith(BACKGROUND_PREFIX);
    if (isScene || !sameJson(step.backdrop, earlier?.backdrop)) sceneWish = undefined;
    if (step.unknownWords.length > 0) {
      if (isScene) sceneWish = step.prompt.slice(BACKGROUND_PREFIX.length);
      else wishes.push(step.prompt);
    }
    earlier = step;
  }
  return { wishes, sceneWish };
}

/** From the first version to this one. Nothing in the schema rules out a ring of parents. */
function lineOf(design: DesignData, version: DesignVersion): DesignVersion[] {
  const line = new Set<DesignVersion>();
  let step: DesignVersion | undefined = version;
  while (step && !line.has(step)) {
    line.add(step);
    step = parentOf(design, step);
  }
  return [...line].reverse();
}
