import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/paths.ts';
import { lookUp, moduleAt, nodesOf, reaches } from '../support/reaches.ts';
import { startTestServer } from '../support/test-server.ts';

const MODULES = join(ROOT, 'server/modules');
const SERVICES = { payments: join(MODULES, 'payments/payments.ts') };

/** The writes that are not audited, each with the reason. */
const EXEMPT = {
  markThreadRead: 'Notes only that staff have seen a message',
};

/** Each `.openapi(route, handler)` in the source, by the route's operationId. */
function findHandlers() {
  const handlers = new Map();
  for (const file of readdirSync(MODULES, { recursive: true })) {
    const path = join(MODULES, file);
    if (!path.endsWith('.ts') || !readFileSync(path, 'utf8').includes('.openapi(')) continue;
    for (const { callee, arguments: [route, node] = [] } of nodesOf(moduleAt(path).program)) {
      if (callee?.property?.name !== 'openapi') continue;
      const definition = lookUp(path, route.name ?? route.object?.name)?.node ?? route;
      const id = [...nodesOf(definition)].find(({ key }) => key?.name === 'operationId');
      if (id) handlers.set(id.value.value, { path, node });
    }
  }
  return handlers;
}

test('the code of every staff write in the OpenAPI document leads to the audit log', async () => {
  const server = await startTestServer();
  const { paths } = await (await server.request('/api/openapi.json')).json();
  const writes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/admin/'))
    .flatMap(([, { get: _, ...methods }]) => Object.values(methods).map(({ operationId }) => operationId));
  const handlers = findHandlers();
  const audit = lookUp(join(MODULES, 'staff/audit.ts'), 'audit');
  const isAudited = (id) => reaches(handlers.get(id), audit, SERVICES);

  expect(writes.filter((id) => !isAudited(id)).sort()).toEqual(Object.keys(EXEMPT).sort());
  // Reads that share their files and helpers are not mistaken for audited.
  for (const id of ['listUsers', 'getUser', 'listPayments', 'listQuotes', 'getInquiry'])
    expect([handlers.has(id), isAudited(id)], id).toEqual([true, false]);
});
