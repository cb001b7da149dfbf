import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { MeasurementsForm } from '../../workbench/measurements/measurements-form.tsx';
import { useMeasurementSheet } from '../../workbench/measurements/use-measurement-sheet.ts';
import { EstimatePanel } from './estimate-panel.tsx';
import { MeasuringHistory } from './measuring-history.tsx';

function announce(): void {
  toast.success('Measurements confirmed', { description: 'The next gown you draw is fitted to them.' });
}

export function MeasurementsPage(): ReactElement {
  usePageTitle('My Measurements');
  const store = useStore();
  const sheet = useMeasurementSheet();
  const { isPaid } = useAllowance();
  if (!store || !sheet) return <PageLoading />;
  return (
    <>
      <PageHeading
        title="My Measurements"
        lead={
          <>
            Stand relaxed, in the underwear you will wear, and keep the tape snug and level. Add nothing for
            comfort: the cutter does that.{' '}
            <Link to="/blog/taking-your-measurements" className="underline underline-offset-4">
              Read the guide
            </Link>
            .
          </>
        }
      />
      <div className="grid items-start gap-x-14 gap-y-10 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <MeasurementsForm asksWeight={isPaid || sheet.weightKg !== null} onConfirmed={announce} />
        <div className="space-y-10">
          <EstimatePanel store={store} sheet={sheet} isPaid={isPaid} />
          <MeasuringHistory store={store} />
        </div>
      </div>
    </>
  );
}
