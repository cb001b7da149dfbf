import type { ReactElement } from 'react';
import type { Client } from '../../../domain/boutique/client.ts';
import { formatDay } from '../../../domain/orders/dates.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button } from '../../../ui/button.tsx';
import { day } from '../../../ui/format.ts';
import { attempt } from '../../../workbench/attempt.ts';
import { openForClient, startAppointment } from '../appointments.ts';

interface ClientRowProps {
  shop: ShopStore;
  client: Client;
  lastVisit: number | undefined;
  isUnderWay: boolean;
  hasNews: boolean;
}

export function ClientRow({ shop, client, lastVisit, isUnderWay, hasNews }: ClientRowProps): ReactElement {
  const { id, name, contact, eventDate } = client;
  const action = isUnderWay ? 'Resume' : 'Start appointment';
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 py-3">
      <button
        type="button"
        onClick={() => attempt(openForClient(id, '/boutique/client'))}
        className="group grid min-h-14 min-w-0 flex-1 basis-64 items-center gap-x-6 text-left md:grid-cols-[2fr_1fr_1fr]"
      >
        <span className="min-w-0">
          <span className="headline block truncate pb-0.5 text-2xl group-hover:text-accent">{name}</span>
          <span className="block truncate text-sm text-muted">
            {hasNews && <span className="eyebrow mr-3 text-accent">News from the atelier</span>}
            {contact}
          </span>
        </span>
        <span className="text-sm text-muted">{eventDate && `Her date: ${formatDay(eventDate)}`}</span>
        <span className="text-sm text-muted">
          {isUnderWay ? 'Here now' : lastVisit !== undefined && `Last visit: ${day.format(lastVisit)}`}
        </span>
      </button>
      <Button
        look={isUnderWay ? 'solid' : 'outline'}
        aria-label={`${action} with ${name}`}
        onClick={() => attempt(startAppointment(shop, id))}
        className="md:w-56"
      >
        {action}
      </Button>
    </li>
  );
}
