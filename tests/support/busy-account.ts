import { addDesign, addLink, inDatabase, openAsGuest, putOnPlan, rowsOf, run } from './sharing.ts';

/** An account that has left rows in many tables. */
export async function busyAccount(server) {
  const account = await server.signUp();
  const { linked } = await addDesign(account);
  const linkId = await addLink(account, [linked], { purpose: 'circle', days: 7 });
  const guest = await openAsGuest(server, linkId);
  await Promise.all([guest.vote(0), guest.comment('Lovely'), putOnPlan(server, account, 'premium_19_90')]);
  const { designId, versionId } = linked;
  await run(account, { type: 'request-quote', designId, versionId, message: 'For June' });
  await server.request('/api/v1/waitlist', { json: { email: account.email } });
  return { ...account, linkId };
}

export async function everyRow(server) {
  const tables = await inDatabase(server, (database) => database.introspection.getTables());
  return JSON.stringify(await Promise.all(tables.map(({ name }) => rowsOf(server, name))));
}
