import { currentVersion, type DesignData } from '../domain/documents/design.ts';
import { gownTitle } from '../language/describe-gown.ts';

/** The name she gave it, or else what it is: "Ivory satin ball gown". */
export function designTitle(design: DesignData): string {
  return design.title?.trim() || gownTitle(currentVersion(design).gown);
}
