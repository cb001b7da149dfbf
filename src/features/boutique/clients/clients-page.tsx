import { Plus } from 'lucide-react';
import { type ReactElement, useMemo, useState, useSyncExternalStore } from 'react';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import { useAppointments, useTablet } from '../../../local/hooks/use-shop.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { GownSketch } from '../../../ui/gown-sketch.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { PageLoading } from '../../../ui/spinner.tsx';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { SearchField } from '../../../workbench/search-field.tsx';
import { startAppointment } from '../appointments.ts';
import { waitingPictures } from '../upkeep.tsx';
import { type ClientDetails, ClientDialog } from './client-dialog.tsx';
import { ClientRow } from './client-row.tsx';
import { searchClients } from './search-clients.ts';

const PAGE_SIZE = 50;

export function ClientsPage({ shop }: { shop: ShopStore }): ReactElement {
  usePageTitle('Clients');
  const clients = useLatest(useMemo(() => shop.watchClients(), [shop]));
  const withNews = useLatest(useMemo(() => shop.watchClientsWithNews(), [shop]));
  const appointments = useAppointments();
  const { appointment } = useTablet();
  const waiting = useSyncExternalStore(waitingPictures.subscribe, waitingPictures.get);
  // Not in the address, from which it would pass into the browser's history.
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [isAdding, setAdding] = useState(false);
  if (!clients || !appointments) return <PageLoading />;

  const lastVisits = new Map(appointments.toReversed().map(({ client, startedAt }) => [client, startedAt]));
  const found = searchClients(clients, query).sort(
    (one, other) => (lastVisits.get(other.id) ?? other.createdAt) - (lastVisits.get(one.id) ?? one.createdAt),
  );

  async function add(details: ClientDetails): Promise<void> {
    const { id } = await shop.clients.create({ ...details, notes: '' });
    await startAppointment(shop, id);
  }

  return (
    <>
      <PageHeading
        title="Clients"
        actions={
          <Button aria-haspopup="dialog" onClick={() => setAdding(true)}>
            <Plus aria-hidden /> New client
          </Button>
        }
      />
      {waiting > 0 && (
        <Notice tone="note" title={`${countOf(waiting, 'picture')} still on this tablet`} className="mb-6">
          Pictures from past appointments are removed as soon as they have synced. No client can see them
          meanwhile.
        </Notice>
      )}
      {clients.length === 0 ? (
        <div className="m-auto grid justify-items-center gap-6 text-center text-muted">
          <GownSketch className="h-48 text-accent" />
          <p>No clients yet. Add the first, and her appointment begins.</p>
        </div>
      ) : (
        <>
          <SearchField
            label="Search clients"
            placeholder="Name, email, phone or notes"
            maxLength={200}
            value={query}
            onSearch={setQuery}
          />
          <ul aria-label="Clients" className="divide-y divide-rule">
            {found.slice(0, limit).map((client) => (
              <ClientRow
                key={client.id}
                shop={shop}
                client={client}
                lastVisit={lastVisits.get(client.id)}
                isUnderWay={appointment?.clientId === client.id}
                hasNews={withNews?.has(client.id) ?? false}
              />
            ))}
          </ul>
          <p role="status" className="py-8 text-center text-muted empty:p-0">
            {found.length === 0 && 'No client matches that.'}
          </p>
          {found.length > limit && (
            <Button look="outline" onClick={() => setLimit(limit + PAGE_SIZE)} className="mx-auto mt-6">
              Show more
            </Button>
          )}
        </>
      )}
      {isAdding && (
        <ClientDialog
          title="New client"
          action="Start her appointment"
          initial={{}}
          others={clients}
          onSave={add}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
