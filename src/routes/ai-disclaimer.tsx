import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { AI_DISCLAIMER } from '../content/legal/ai-disclaimer.ts';
import { PolicyPage } from '../features/pages/legal-pages.tsx';

export const Route = createFileRoute('/ai-disclaimer')({ component: AiDisclaimerRoute });

function AiDisclaimerRoute(): ReactElement {
  return <PolicyPage path="/ai-disclaimer" sections={AI_DISCLAIMER} />;
}
