import { createFileRoute } from '@tanstack/react-router';
import { MeasurementsPage } from '../features/measurements/measurements-page.tsx';

export const Route = createFileRoute('/dashboard/measurements')({ component: MeasurementsPage });
