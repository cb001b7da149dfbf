import type { DesignVersion, Take } from '../domain/documents/design.ts';
import { DETAILS, stillSuggested } from '../domain/gown/details.ts';
import { describeAdjustments } from '../language/describe-detail.ts';
import { otherTakes } from '../language/other-takes.ts';
import { type Reading, readGown } from '../language/read-gown.ts';
import type { DesignRequest } from './design-request.ts';
import { gownFromInspiration } from './inspiration/gown-from-inspiration.ts';
import type { Phase } from './progress.ts';

export interface RequestReading
  extends Pick<DesignVersion, 'gown' | 'unknownWords' | 'suggested' | 'adjustments'> {
  takes: Take[];
}

const toTake = ({ gown, asked }: Pick<Reading, 'gown' | 'asked'>): Take => ({
  gown,
  suggested: DETAILS.filter((detail) => !asked.includes(detail)),
});

function fromWords({ prompt, category, fabric }: DesignRequest): RequestReading {
  const reading = readGown(prompt, { category, fabric });
  return {
    ...toTake(reading),
    unknownWords: reading.unknown,
    adjustments: describeAdjustments(reading),
    takes: otherTakes(prompt, { category, fabric }).map(toTake),
  };
}

/** Her words, and the fabric she picked, override what the photos show. */
async function fromPhotos(request: DesignRequest, onPhase: (phase: Phase) => void): Promise<RequestReading> {
  const { gown, seen, notes } = await gownFromInspiration(request, onPhase);
  const reading = readGown(request.prompt, { gown, fabric: request.fabric });
  const { suggested } = toTake({
    gown,
    asked: [...seen, 'colour', ...(gown.pattern ? ['pattern' as const] : [])],
  });
  return {
    gown: reading.gown,
    suggested: stillSuggested({ gown, suggested }, reading.gown, reading.asked),
    unknownWords: reading.unknown,
    adjustments: [...notes, ...describeAdjustments(reading)],
    takes: [],
  };
}

/** The gown that a request asks for, whichever way she asked. Only an exact copy has phases of its own. */
export async function readRequest(
  request: DesignRequest,
  onPhase: (phase: Phase) => void,
): Promise<RequestReading> {
  const { gown } = request;
  if (gown) return { gown, suggested: [], unknownWords: [], adjustments: [], takes: [] };
  if (request.method !== 'inspiration') return fromWords(request);
  return fromPhotos(request, (phase) => request.inspirationIntent === 'exact' && onPhase(phase));
}
