import { useMemo } from 'react';
import type { StoredPhoto } from '../../domain/documents/photo.ts';
import { BODY_MODEL } from '../../domain/measurements/body-model.ts';
import { estimate } from '../../domain/measurements/estimate.ts';
import { type MeasurementSheet, sheetOf } from '../../domain/measurements/sheet.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { useLatest } from '../../local/hooks/use-latest.ts';
import { useMeasurings } from '../../local/hooks/use-measurings.ts';
import { useStore } from '../../local/hooks/use-store.ts';

/** The newest photo whose outline has been read: null if there is none, and undefined while loading. */
export function useEstimatedPhoto(): StoredPhoto | null | undefined {
  const store = useStore();
  const photos = useLatest(useMemo(() => store?.photos.watchList(), [store]));
  return photos && (photos.find(({ outline }) => outline) ?? null);
}

/** Of the current client, with an estimate on a paid plan. Undefined while loading. */
export function useMeasurementSheet(): MeasurementSheet | undefined {
  const measurings = useMeasurings();
  const photo = useEstimatedPhoto();
  const { isPaid, ready } = useAllowance();
  return useMemo(() => {
    if (!measurings || photo === undefined || !ready) return undefined;
    const sheet = sheetOf(measurings);
    if (!isPaid) return sheet;
    return { ...sheet, estimate: estimate({ ...sheet, outline: photo?.outline ?? null }, BODY_MODEL) };
  }, [measurings, photo, isPaid, ready]);
}
