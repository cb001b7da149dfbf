import { type ReactElement, useMemo, useState } from 'react';
import { sizeOf } from '../../../domain/cut/size.ts';
import { mayOnOrder } from '../../../domain/orders/order-rules.ts';
import { describeGown } from '../../../language/describe-gown.ts';
import { fetchTechPack } from '../../../local/api/orders-api.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { LineDrawings } from '../../estimate/line-drawings.tsx';
import { MeasurementsTable } from '../../measurements/measurements-table.tsx';
import { Section, Words } from '../parts.tsx';
import { RequestButton } from '../request-button.tsx';
import { useRequest } from '../use-request.ts';
import { type OrderDialogProps, useOrderStep } from './use-order-step.ts';

/** The drawings and measurements are made on the device, so all but the PDF can be read offline. */
export function TechPackDialog(props: OrderDialogProps): ReactElement | null {
  const { order, onClose } = props;
  const { gown } = order.design;
  // She approves the revision that she is reading, even if another device confirms a newer one.
  const [measurements] = useState(order.measurements);
  const size = useMemo(() => sizeOf(measurements?.valuesCm ?? {}), [measurements]);
  const download = useRequest();
  const approval = useOrderStep(props);
  if (!measurements) return null;
  const { revision, valuesCm, notes } = measurements;

  const save = (): Promise<void> =>
    download.run(async (accountId) => {
      const pdf = await fetchTechPack(accountId, order.id, revision);
      saveFile(new File([pdf], `tech-pack-${order.number}.pdf`, { type: pdf.type }));
    });

  return (
    <Dialog place="wide" title="Your tech pack" description={describeGown(gown)} onClose={onClose}>
      <div className="mt-6 space-y-6">
        <LineDrawings gown={gown} size={size} />
        <Section title="Cut to these measurements">
          <div className="space-y-4">
            <MeasurementsTable values={valuesCm} />
            <Words>{notes}</Words>
          </div>
        </Section>
        <p className="text-sm leading-relaxed text-muted">
          The PDF is what your maker works from. It adds the pictures, every detail in centimetres, the
          tolerances and the materials.
        </p>
        <div className="grid gap-2.5 sm:auto-cols-fr sm:grid-flow-col sm:items-end">
          <RequestButton request={download} look="outline" onClick={save}>
            Download the PDF
          </RequestButton>
          {mayOnOrder(order, 'bride', 'approve-tech-pack') && (
            <RequestButton
              request={approval}
              onClick={() => approval.take({ type: 'approve-tech-pack', revision })}
            >
              Approve for cutting
            </RequestButton>
          )}
        </div>
      </div>
    </Dialog>
  );
}
