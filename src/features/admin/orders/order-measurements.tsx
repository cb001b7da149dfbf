import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { StaffOrder } from '../../../domain/api/admin-orders.ts';
import { sameOrigin, send } from '../../../local/api/request.ts';
import { Button } from '../../../ui/button.tsx';
import { day } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';
import { MeasurementsTable } from '../../../workbench/measurements/measurements-table.tsx';
import { Section, Words } from './record-parts.tsx';

export function OrderMeasurements({ row: { id, order } }: { row: StaffOrder }): ReactElement | null {
  const { measurements, approval, number, status } = order;
  const download = useMutation({
    mutationFn: async () => {
      const response = await send(sameOrigin, `/api/admin/orders/${id}/tech-pack`);
      saveFile(new File([await response.blob()], `tech-pack-${number}.pdf`, { type: 'application/pdf' }));
    },
    networkMode: 'always',
  });
  if (!measurements) return null;
  const standing = [
    `Confirmed on ${day.format(measurements.confirmedAt)}.`,
    measurements.takenBy && `Measured by: ${measurements.takenBy}.`,
    approval
      ? `She approved the tech pack on ${day.format(approval.at)}.`
      : 'The tech pack is not approved: do not cut.',
  ];
  return (
    <Section title="Measurements">
      <Words>{standing.filter(Boolean).join(' ')}</Words>
      {status !== 'cancelled' && (
        <div className="mt-4 grid gap-2">
          <Button look="outline" busy={download.isPending} onClick={() => download.mutate()}>
            Download tech pack
          </Button>
          {download.error && <Notice tone="problem">{reasonFor(download.error)}</Notice>}
        </div>
      )}
      <div className="my-3">
        <MeasurementsTable values={measurements.valuesCm} />
      </div>
      <Words>{measurements.notes}</Words>
    </Section>
  );
}
