import '../support/browser-globals.ts';
import { IDBFactory } from 'fake-indexeddb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_DETAILS } from '../../src/domain/forms/waitlist.ts';
import { drainForms, waitingForms } from '../../src/local/device/form-queue.ts';
import { readFormDraft, saveFormDraft } from '../../src/local/forms/drafts.ts';
import { addWaitlistDetails, joinWaitlist, readOwnSignUp } from '../../src/local/forms/waitlist.ts';
import { rowsOf } from '../support/sharing.ts';
import { startTestServer } from '../support/test-server.ts';

const DETAILS = { ...NO_DETAILS, fullName: 'A Bride' };

/** A browser with empty storage, on a line to the real server that the test can cut. */
async function openBrowser() {
  const server = await startTestServer();
  const line = { state: 'up' };
  const realFetch = fetch;
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal('fetch', async (path, init) => {
    if (line.state === 'down') throw new TypeError('Failed to fetch');
    if (line.state === 'hotel') return new Response('<h1>Sign in to the Wi-Fi</h1>');
    const response = await realFetch(new URL(path, server.url), init);
    if (line.state === 'answers-lost') throw new TypeError('Failed to fetch');
    return response;
  });
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => {
    // Closing a browser ends the queue's next try, which would otherwise go off in a later file.
    for (const [nth, [task]] of timers.mock.calls.entries())
      if (task.name === 'sendQueuedForms') clearTimeout(timers.mock.results[nth].value);
    timers.mockRestore();
    vi.unstubAllGlobals();
  });
  return { server, line };
}

test.each(['down', 'hotel', 'answers-lost'])(
  'with the line %s, a sign-up and its details arrive later, once',
  async (state) => {
    const { server, line } = await openBrowser();
    line.state = state;
    const { token, status } = await joinWaitlist('Bride@example.com');
    expect(status).toBe('waiting');
    expect(await joinWaitlist('bride@example.com ')).toMatchObject({ token });
    expect(await addWaitlistDetails(token, DETAILS, '2030-01-01')).toBe('queued');
    await expect(drainForms()).rejects.toMatchObject({ code: 'unreachable' });

    line.state = 'up';
    await Promise.all([drainForms(), drainForms()]);
    expect(await waitingForms()).toEqual([]);
    expect(await readOwnSignUp()).toMatchObject({ status: 'joined', offerUsd: 188 });
    expect(await rowsOf(server, 'waitlist')).toMatchObject([{ place: 1, fullName: 'A Bride' }]);
  },
);

test('a queued sign-up that proves a duplicate says so, and its details touch nothing', async () => {
  const { server, line } = await openBrowser();
  await joinWaitlist('bride@example.com');
  line.state = 'down';
  const { token } = await joinWaitlist('bride@example.com');
  await addWaitlistDetails(token, DETAILS, '2030-01-01');
  line.state = 'up';
  await drainForms();
  expect(await waitingForms()).toEqual([]);
  expect(await readOwnSignUp()).toMatchObject({ status: 'duplicate' });
  expect(await rowsOf(server, 'waitlist')).toMatchObject([{ fullName: null }]);
});

test('with no storage she can still join, and is never told that an unsent form is saved', async () => {
  const { line } = await openBrowser();
  vi.stubGlobal('indexedDB', undefined);
  await joinWaitlist('one@example.com');
  expect(await readOwnSignUp()).toMatchObject({ email: 'one@example.com', status: 'joined' });
  line.state = 'down';
  await expect(joinWaitlist('two@example.com')).rejects.toMatchObject({ code: 'not-kept' });
});

test('a draft lasts 24 hours', async () => {
  await openBrowser();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await saveFormDraft('contact', { message: 'Hello' });
  vi.advanceTimersByTime(24 * 3_600_000 - 1);
  expect(await readFormDraft('contact')).toEqual({ message: 'Hello' });
  vi.advanceTimersByTime(1);
  expect(await readFormDraft('contact')).toBeUndefined();
});
