import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { TakeItWithYou } from '../features/install/take-it-with-you.tsx';
import { HomePage } from '../features/site/home-page.tsx';

export const Route = createFileRoute('/')({ component: HomeRoute });

function HomeRoute(): ReactElement {
  return (
    <>
      <HomePage />
      <TakeItWithYou />
    </>
  );
}
