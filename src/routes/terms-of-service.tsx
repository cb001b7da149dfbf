import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { termsOfService } from '../content/legal/terms.ts';
import { PolicyPage } from '../features/pages/legal-pages.tsx';
import { useSiteSettings } from '../local/hooks/use-site-settings.ts';

export const Route = createFileRoute('/terms-of-service')({ component: TermsRoute });

function TermsRoute(): ReactElement {
  return <PolicyPage path="/terms-of-service" sections={termsOfService(useSiteSettings())} />;
}
