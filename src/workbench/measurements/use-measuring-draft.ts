import { useEffect, useMemo, useState } from 'react';
import type { LengthUnit } from '../../domain/measurement.ts';
import type { TypedFields } from '../../domain/measurements/fields.ts';
import { measuringDraftOf } from '../../local/saved/measuring-draft.ts';
import { currentOwner } from '../../local/saved/saved-record.ts';
import type { LocalStore } from '../../local/store/local-store.ts';

/** Only what she has touched, so that the rest follows what is confirmed. */
export interface MeasuringDraft {
  fields: TypedFields;
  unit?: LengthUnit;
  notes?: string;
  measuredBy?: string;
}

export interface DraftControls {
  draft: MeasuringDraft;
  change(parts: Partial<MeasuringDraft>): void;
}

/** Kept on the device at every key. Undefined while loading. */
export function useMeasuringDraft(store: LocalStore | undefined): DraftControls | undefined {
  const record = useMemo(() => store && measuringDraftOf(store.clientId), [store]);
  const [held, setHeld] = useState<{ record: typeof record; draft: MeasuringDraft }>();
  useEffect(() => {
    void record?.restore(currentOwner()).then((draft) => setHeld({ record, draft: draft ?? { fields: {} } }));
  }, [record]);
  if (!record || held?.record !== record) return undefined;
  return {
    draft: held.draft,
    change(parts): void {
      const draft = { ...held.draft, ...parts };
      setHeld({ record, draft });
      void record.save(currentOwner(), draft);
    },
  };
}
