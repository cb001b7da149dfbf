import type { ReactElement } from 'react';
import { LandingPage } from '../features/landing/landing-page.tsx';

export function LandingRoute(): ReactElement {
  return <LandingPage />;
}
