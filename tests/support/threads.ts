import { newId } from '../../src/domain/id.ts';
import { ok } from './orders.ts';
import { run } from './sharing.ts';
import { signUpAdmin } from './staff.ts';
import { startTestServer } from './test-server.ts';

export const OPENING = { topic: 'measurements', subject: 'My hem', clientId: null };

export const write = (account, threadId, message, changes = {}) =>
  run(account, {
    type: 'send-message',
    threadId,
    messageId: `message-${newId()}`,
    message,
    pictures: [],
    ...changes,
  });

export async function openThread(account, message = 'Is it too long?', opening = {}) {
  const id = `thread-${newId()}`;
  await ok(write(account, id, message, { opening: { ...OPENING, ...opening } }));
  return id;
}

export async function recordsOf(account, kind) {
  const { documents } = await account.pull('records');
  return documents
    .filter((each) => each.kind === kind)
    .map(({ id, clientId, data }) => ({ id, clientId, ...data }));
}

export function deskOf(admin) {
  const post = (id, action, json) => admin.request(`/api/admin/threads/${id}/${action}`, { json });
  return {
    post,
    read: (path = '') => ok(admin.request(`/api/admin/threads${path}`)),
    reply: (id, message, changes = {}) =>
      post(id, 'messages', { id: `message-${newId()}`, message, pictures: [], ...changes }),
  };
}

export async function openDesk() {
  const server = await startTestServer();
  const [bride, admin] = await Promise.all([server.signUp(), signUpAdmin(server)]);
  return { server, bride, admin, desk: deskOf(admin) };
}
