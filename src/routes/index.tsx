import { createFileRoute, lazyRouteComponent } from '@tanstack/react-router';
import type { ReactElement } from 'react';

const Home = lazyRouteComponent(() => import('./-home.tsx'), 'HomeRoute');
const Landing = lazyRouteComponent(() => import('./-landing.tsx'), 'LandingRoute');

export const Route = createFileRoute('/')({
  codeSplitGroupings: [],
  loader: ({ context }) => (context.opensOnLanding ? Landing : Home).preload?.(),
  component: IndexRoute,
});

function IndexRoute(): ReactElement {
  return Route.useRouteContext().opensOnLanding ? <Landing /> : <Home />;
}
