import { createFileRoute } from '@tanstack/react-router';
import { MeasurementsPage } from '../features/library/enquiry-pages.tsx';

export const Route = createFileRoute('/dashboard/measurements')({ component: MeasurementsPage });
