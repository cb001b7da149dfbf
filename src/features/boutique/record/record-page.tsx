import { Link, Navigate } from '@tanstack/react-router';
import { Printer, QrCode } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Client } from '../../../domain/boutique/client.ts';
import { formatDay } from '../../../domain/orders/dates.ts';
import { useDesigns } from '../../../local/hooks/use-designs.ts';
import { useClient, useTablet } from '../../../local/hooks/use-shop.ts';
import type { HandoverLink } from '../../../local/store/handovers.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { PageLoading } from '../../../ui/spinner.tsx';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { attempt } from '../../../workbench/attempt.ts';
import { endAppointment, startAppointment } from '../appointments.ts';
import { ClientDialog } from '../clients/client-dialog.tsx';
import { Section } from '../section.tsx';
import { DeleteClient } from './delete-client.tsx';
import { HandoverDialog } from './handover-dialog.tsx';
import { HerAppointments } from './her-appointments.tsx';
import { HerGowns } from './her-gowns.tsx';
import { HerOrders } from './her-orders.tsx';
import { NotesField } from './notes-field.tsx';

export function describeClient({ contact, eventDate }: Client): string {
  return [contact, eventDate && `Her date: ${formatDay(eventDate)}`].filter(Boolean).join(' · ');
}

/** What staff see of the client whom this page serves. Her name stays out of its title, and so out of the history. */
export function RecordPage({ shop, notices }: { shop: ShopStore; notices: ReactNode }): ReactElement {
  usePageTitle('Client');
  const { clientId, appointment } = useTablet();
  const client = useClient();
  const designs = useDesigns();
  const [isEditing, setEditing] = useState(false);
  const [link, setLink] = useState<HandoverLink>();
  if (clientId === null) return <Navigate to="/boutique" replace />;
  if (!client || !designs) return <PageLoading />;

  const isUnderWay = appointment?.clientId === clientId;
  const actions = (
    <>
      {isUnderWay && (
        <Button look="outline" onClick={() => attempt(endAppointment(shop))}>
          End appointment
        </Button>
      )}
      <Button onClick={() => attempt(startAppointment(shop, clientId))}>
        {isUnderWay ? 'Hand back to her' : 'Start appointment'}
      </Button>
    </>
  );
  return (
    <>
      <PageHeading
        eyebrow={isUnderWay ? 'Appointment under way' : 'Client'}
        title={client.name}
        lead={describeClient(client)}
        actions={actions}
      />
      {notices}
      <div className="grid items-start gap-x-14 gap-y-10 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="space-y-10">
          <HerOrders />
          <HerGowns shop={shop} designs={designs} />
        </div>
        <div className="space-y-10">
          <div className="grid gap-2.5">
            <Button
              look="outline"
              aria-haspopup="dialog"
              disabled={designs.length === 0}
              onClick={() => attempt(shop.handOver(clientId).then(setLink))}
            >
              <QrCode aria-hidden /> Send to her phone
            </Button>
            <Link to="/boutique/$section" params={{ section: 'summary' }} className={buttonClass('outline')}>
              <Printer aria-hidden /> Her summary
            </Link>
          </div>
          <Section title="Notes">
            <NotesField
              label="About her"
              hint="Only staff see notes, unless you print them."
              subject={client}
              documents={shop.clients}
            />
          </Section>
          <HerAppointments shop={shop} clientId={clientId} />
          <div className="flex justify-between border-t border-rule pt-3">
            <Button look="link" aria-haspopup="dialog" onClick={() => setEditing(true)}>
              Edit her details
            </Button>
            <DeleteClient shop={shop} client={client} />
          </div>
        </div>
      </div>
      {link && <HandoverDialog link={link} onClose={() => setLink(undefined)} />}
      {isEditing && (
        <ClientDialog
          title="Her details"
          action="Save"
          initial={client}
          onSave={(details) => shop.clients.update(clientId, details).then(() => setEditing(false))}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
