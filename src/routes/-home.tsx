import type { ReactElement } from 'react';
import { TakeItWithYou } from '../features/install/take-it-with-you.tsx';
import { HomePage } from '../features/site/home-page.tsx';

export function HomeRoute(): ReactElement {
  return (
    <>
      <HomePage />
      <TakeItWithYou />
    </>
  );
}
