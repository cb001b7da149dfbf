import type { Design } from '../../domain/documents/design.ts';
import { sameJson } from '../../domain/sync/same-json.ts';
import { describeChanges } from '../../workbench/differences.ts';
import type { Look } from '../../workbench/fitting/alterations.ts';
import { backdropBehind, backdropLabel } from '../../workbench/fitting/backdrops.ts';

/** A line for each thing that changed: "Neckline: sweetheart → square". */
export function versionChanges(design: Design, before: Look, after: Look): string[] {
  const was = backdropBehind(design, before.backdrop);
  const is = backdropBehind(design, after.backdrop);
  const changes = describeChanges(before.gown, after.gown);
  if (sameJson(was, is)) return changes;
  const now = was.kind === 'venue' && is.kind === 'venue' ? 'another venue' : backdropLabel(is).toLowerCase();
  return [...changes, `Background: ${backdropLabel(was).toLowerCase()} → ${now}`];
}
