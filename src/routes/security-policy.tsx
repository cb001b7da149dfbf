import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { SECURITY_POLICY } from '../content/legal/security.ts';
import { PolicyPage } from '../features/pages/legal-pages.tsx';

export const Route = createFileRoute('/security-policy')({ component: SecurityPolicyRoute });

function SecurityPolicyRoute(): ReactElement {
  return <PolicyPage path="/security-policy" sections={SECURITY_POLICY} />;
}
