import type { ShopStore } from '../../local/store/shop-store.ts';
import { changeClient } from '../../local/tablet/change-client.ts';
import { changeTablet, getTablet, pageClientId } from '../../local/tablet/tablet-state.ts';
import { goTo } from '../../ui/go-to.ts';

/** Opens a page on her store. */
export async function openForClient(clientId: string, href: string): Promise<void> {
  if (clientId === pageClientId()) goTo(href);
  else await changeClient({ clientId }, href);
}

/** Hands her the tablet. Anyone else's appointment on it ends, and one of her own goes on. */
export async function startAppointment(shop: ShopStore, clientId: string): Promise<void> {
  if (getTablet().appointment?.clientId !== clientId) {
    await closeAppointment(shop);
    const { id } = await shop.appointments.create({
      client: clientId,
      startedAt: Date.now(),
      endedAt: null,
      notes: '',
    });
    changeTablet({ appointment: { id, clientId } });
  }
  if (clientId === pageClientId()) goTo('/design');
  else await changeClient({ clientId, access: 'client' }, '/design');
}

export async function endAppointment(shop: ShopStore): Promise<void> {
  await closeAppointment(shop);
  await changeClient({ clientId: null, appointment: null }, '/boutique');
}

async function closeAppointment({ appointments }: ShopStore): Promise<void> {
  const id = getTablet().appointment?.id;
  if (id && (await appointments.get(id))) await appointments.update(id, { endedAt: Date.now() });
}
