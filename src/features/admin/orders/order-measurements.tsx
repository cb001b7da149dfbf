import type { ReactElement } from 'react';
import type { StaffOrder } from '../../../domain/api/admin-orders.ts';
import { day } from '../../../ui/format.ts';
import { MeasurementsTable } from '../../../workbench/measurements/measurements-table.tsx';
import { DownloadTechPack } from './download-tech-pack.tsx';
import { Section, Words } from './record-parts.tsx';

export function OrderMeasurements({ row }: { row: StaffOrder }): ReactElement | null {
  const { measurements, approval, status } = row.order;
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
          <DownloadTechPack row={row} label="Download tech pack" />
        </div>
      )}
      <div className="my-3">
        <MeasurementsTable values={measurements.valuesCm} />
      </div>
      <Words>{measurements.notes}</Words>
    </Section>
  );
}
