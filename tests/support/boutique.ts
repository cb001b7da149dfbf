import { newHandoverToken } from '../../src/domain/boutique/handover.ts';
import { startDesign } from '../../src/domain/documents/design.ts';
import { createDocument } from '../../src/domain/documents/synced-document.ts';
import { newId } from '../../src/domain/id.ts';
import { signUpCustomer } from './finishing.ts';
import { ADDRESS, inDays } from './order-samples.ts';
import { ok, orderHandle, quoteHandle } from './orders.ts';
import { sampleVersion } from './samples.ts';
import { signUpAdmin } from './staff.ts';
import { sha256, startTestServer } from './test-server.ts';

export const APPLICATION = { name: 'Atelier Rose', whereabouts: 'rose.example.com', message: '' };
export const STAFF_NOTE = 'her mother is paying and dislikes lace';

export const apply = (account, changes = {}) =>
  account.request(`${account.root}/shop`, { method: 'PUT', json: { ...APPLICATION, ...changes } });

/** A server with an admin, and a shop that the admin has approved. */
export async function openBoutique({ allowance = undefined, environment = {} } = {}) {
  const server = await startTestServer(environment);
  const [shop, admin] = await Promise.all([signUpCustomer(server), signUpAdmin(server)]);
  const staff = {
    post: (path, json = {}) => admin.request(`/api/admin${path}`, { json }),
    read: (path) => ok(admin.request(`/api/admin${path}`)),
  };
  await ok(apply(shop));
  await ok(staff.post(`/boutiques/${shop.id}/approval`, { name: APPLICATION.name, allowance }));
  return { server, shop, admin, staff };
}

export async function everythingOf(account) {
  const pulls = ['designs', 'drafts', 'library', 'records'].map((collection) => account.pull(collection));
  return (await Promise.all(pulls)).flatMap(({ documents }) => documents);
}

export const push = (account, collection, ...documents) =>
  account.push(collection, ...documents.map((document) => ({ base: null, document })));

/** A client who has had one appointment: a photo, a design on it, and measurements. */
export async function addClient(shop, name, { visitedAt = Date.now(), isPushed = true } = {}) {
  const client = createDocument('client', null, { name, contact: '+44 20 7946 0000', notes: STAFF_NOTE });
  const { id } = client;
  const [master, front] = [await shop.addPicture(), await shop.addPicture()];
  const photo = createDocument('photo', id, { master, preview: master });
  const wearer = { kind: 'photo', photoId: photo.id, master, preview: master, person: null };
  const design = createDocument(
    'design',
    id,
    startDesign({ ...sampleVersion(), front, method: 'prompt', wearer }),
  );
  const visit = { client: id, startedAt: visitedAt, endedAt: visitedAt, notes: STAFF_NOTE };
  const tape = {
    values: { waist: 71 },
    notes: STAFF_NOTE,
    measuredBy: '',
    confirmedBy: '',
    confirmedAt: 1,
    unit: 'cm',
  };
  const library = [
    client,
    photo,
    createDocument('appointment', null, visit),
    createDocument('measuring', id, tape),
  ];
  const sync = async () => {
    await push(shop, 'library', ...library);
    await push(shop, 'designs', design);
  };
  if (isPushed) await sync();

  const [{ id: versionId, gown }] = design.data.versions;
  const version = { designId: design.id, versionId, gown };
  return {
    id,
    client,
    design,
    master,
    front,
    sync,
    linked: { ...version, front: front.hash, back: null },
    frozen: {
      ...version,
      title: `For ${name}`,
      words: 'satin',
      pictures: { front, side: front, back: front },
    },
    async handOver(token = newHandoverToken()) {
      const documentIds = [design.id, photo.id];
      await shop.command({ type: 'create-handover', clientId: id, tokenHash: sha256(token), documentIds });
      return token;
    },
  };
}

export function quoteRequest({ frozen }, forClient = undefined) {
  const wishes = { currency: 'USD', eventDate: inDays(300), budget: null, wantsRush: false, notes: '' };
  return {
    type: 'ask-for-quote',
    quoteId: `quote-${newId()}`,
    design: frozen,
    ...wishes,
    address: ADDRESS,
    forClient,
  };
}

export async function placeOrder({ shop, staff }, request) {
  const quote = quoteHandle(shop, staff, (await shop.command(request)).quoteId);
  await ok(quote.answer(1));
  const { orderId } = await ok(quote.accept({ total: (await ok(quote.price())).total }));
  return orderHandle({ staff }, shop, orderId);
}
