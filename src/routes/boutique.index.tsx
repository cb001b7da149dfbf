import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { BoutiquePage } from '../features/boutique/boutique-page.tsx';
import { ClientsPage } from '../features/boutique/clients/clients-page.tsx';

export const Route = createFileRoute('/boutique/')({ component: ClientsRoute });

function ClientsRoute(): ReactElement {
  return <BoutiquePage>{(shop) => <ClientsPage shop={shop} />}</BoutiquePage>;
}
