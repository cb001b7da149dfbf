import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { COOKIE_POLICY } from '../content/legal/cookies.ts';
import { PolicyPage } from '../features/pages/legal-pages.tsx';

export const Route = createFileRoute('/cookie-policy')({ component: CookiePolicyRoute });

function CookiePolicyRoute(): ReactElement {
  return <PolicyPage path="/cookie-policy" sections={COOKIE_POLICY} />;
}
