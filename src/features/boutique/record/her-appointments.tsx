import type { ReactElement } from 'react';
import type { Appointment } from '../../../domain/boutique/client.ts';
import { useAppointments } from '../../../local/hooks/use-shop.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { dayAndTime } from '../../../ui/format.ts';
import { Section } from '../section.tsx';
import { NotesField } from './notes-field.tsx';

function describeTimes({ startedAt, endedAt }: Appointment): string {
  return endedAt !== null && endedAt > startedAt
    ? dayAndTime.formatRange(startedAt, endedAt)
    : dayAndTime.format(startedAt);
}

export function HerAppointments({ shop, clientId }: { shop: ShopStore; clientId: string }): ReactElement {
  const hers = useAppointments()?.filter(({ client }) => client === clientId);
  return (
    <Section title="Appointments">
      {hers?.length === 0 && <p className="text-sm text-muted">She has had none yet.</p>}
      <ul className="space-y-5">
        {hers?.map((appointment) => (
          <li key={appointment.id}>
            <NotesField
              label={`Notes of ${describeTimes(appointment)}`}
              subject={appointment}
              documents={shop.appointments}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
