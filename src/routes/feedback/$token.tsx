import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { FeedbackPage } from '../../features/shared/feedback-page.tsx';

export const Route = createFileRoute('/feedback/$token')({ component: FeedbackRoute });

function FeedbackRoute(): ReactElement {
  return <FeedbackPage linkId={Route.useParams().token} />;
}
