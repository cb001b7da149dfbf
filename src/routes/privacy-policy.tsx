import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { PRIVACY_POLICY } from '../content/legal/privacy.ts';
import { PolicyPage } from '../features/pages/legal-pages.tsx';

export const Route = createFileRoute('/privacy-policy')({ component: PrivacyPolicyRoute });

function PrivacyPolicyRoute(): ReactElement {
  return <PolicyPage path="/privacy-policy" sections={PRIVACY_POLICY} />;
}
