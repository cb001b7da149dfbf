import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newId } from '../../src/domain/id.ts';
import { eventually, signUpBride, startFinishing } from '../support/finishing.ts';
import { inDatabase, run } from '../support/sharing.ts';
import { failure } from '../support/test-server.ts';

vi.mock('../../server/modules/photoreal/providers/frames.ts', () => import('../support/small-frames.ts'));

const SIDE = { picture: { hash: expect.any(String) } };

/** Spares the wait that a provider asked for, once the job is waiting. */
const skipWait = (server) =>
  inDatabase(server, (database) =>
    database
      .updateTable('finishJob')
      .set({ dueAt: new Date(0).toISOString() })
      .where('lease', 'is', null)
      .execute(),
  );

describe('a job', () => {
  test('makes both sides with two calls, from the stored design, and reports each phase', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const words = { prompt: 'embroidered with hummingbirds', unknownWords: ['hummingbirds'] };
    const version = await bride.generate({ wearer: await bride.addPhoto(), ...words });
    const [first, second] = [double.hold(), double.hold()];
    const key = newId();
    expect(await version.ask({}, key)).toEqual({ phase: 'queued', error: null });

    await first.arrived;
    expect(await version.read()).toMatchObject({ phase: 'generating-front', requestKey: key, front: null });
    await version.ask({}, key);
    await version.ask();
    first.release();
    await second.arrived;
    expect(await version.read()).toMatchObject({ phase: 'generating-back', front: SIDE, back: null });
    second.release();

    const finish = await version.ended();
    expect(finish).toMatchObject({ phase: 'complete', error: null, isRetryIncluded: false });
    expect(await version.ask()).toEqual({ phase: 'complete', error: null });
    expect(double.calls.map(({ prompt }) => prompt)).toEqual([finish.front.prompt, finish.back.prompt]);
    expect(finish.front.prompt).toContain('hummingbirds');
    expect(double.calls.map(({ images }) => images.length)).toEqual([2, 3]);
    expect(await bride.changeRequests()).toBe(0);
  });

  test('begins with the side that she edited, and a late result leaves a newer version alone', async () => {
    const { double, server } = await startFinishing({ PHOTOREAL_CONCURRENCY: '2' });
    const bride = await signUpBride(server);
    const older = await bride.generate();
    const newer = await older.edit({ prompt: 'like this', editPhotos: [(await bride.addPicture()).hash] });
    const slow = double.hold();
    await older.ask();
    await slow.arrived;

    const finish = await newer.finish({ view: 'back', action: 'edit-with-inspiration' });
    expect(double.calls.slice(1).map(({ prompt }) => prompt)).toEqual([
      finish.back.prompt,
      finish.front.prompt,
    ]);
    expect(finish.back.prompt).toMatch(/inspiration/i);
    slow.release();
    expect(await older.ended()).toMatchObject({ phase: 'complete' });
    expect(await newer.read()).toEqual(finish);
  });

  test('waits its turn by plan, then by age', async () => {
    const { double, server } = await startFinishing();
    const [free, pro, premium] = await Promise.all(
      ['free', 'basic_9_90', 'premium_19_90'].map((plan) => signUpBride(server, plan)),
    );
    const brides = { first: free, early: free, late: free, pro, premium };
    double.play(...Object.keys(brides).map(() => 'refused'));
    const running = double.hold();
    for (const [name, bride] of Object.entries(brides)) {
      await (await bride.generate({ prompt: `wish-${name}`, unknownWords: [name] })).ask();
      await running.arrived;
    }
    expect(double.calls).toHaveLength(1);
    running.release();
    await eventually(() => expect(double.calls).toHaveLength(5));
    const order = double.calls.map(({ prompt }) => /wish-(\w+)/.exec(prompt)[1]);
    expect(order).toEqual(['first', 'premium', 'pro', 'early', 'late']);
  });

  test("cannot be asked for with another account's design or picture", async () => {
    const { server } = await startFinishing();
    const [bride, other] = [await signUpBride(server), await signUpBride(server)];
    const [hers, theirs] = [await bride.generate(), await other.generate()];
    expect(await failure(run(bride, theirs.request))).toBe('404 unknown-design');
    expect(await failure(run(bride, { ...hers.request, guides: theirs.guides }))).toBe('404 not-found');
    expect(await failure(run(bride, { ...hers.request, prompt: 'anything' }))).toBe('400 invalid-request');
  });
});

describe('a failure', () => {
  test('has our own code, is not sent again, and returns what was taken', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const version = await (await bride.generate()).edit();
    const told = {
      refused: 'refused',
      empty: 'no-image',
      unchanged: 'unchanged',
      'timed-out': 'timed-out',
      'broken:dropped': 'unavailable',
      'bad-key': 'unavailable',
      'daily-limit': 'unavailable',
    };
    for (const [play, error] of Object.entries(told)) {
      double.play(play);
      const finish = await version.finish();
      expect(finish, play).toMatchObject({ phase: 'failed', error, front: null });
      expect(JSON.stringify(finish)).not.toMatch(/HTTP|RESOURCE|API_KEY/);
      expect(await bride.changeRequests()).toBe(0);
    }
    expect(double.calls).toHaveLength(Object.keys(told).length);
  });

  test('of the back keeps the front, and her retry makes only the back', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const version = await bride.generate();
    double.play('ok', 'refused');
    const failed = await version.finish();
    expect(failed).toMatchObject({ phase: 'failed', back: null, isRetryIncluded: true });

    const finish = await version.finish();
    expect(finish).toMatchObject({ phase: 'complete', error: null, front: failed.front });
    expect(double.calls.slice(1).map(({ prompt }) => prompt)).toEqual([
      finish.back.prompt,
      finish.back.prompt,
    ]);
    expect(await bride.changeRequests()).toBe(0);
  });

  test('that cost nothing is sent again after its wait, three times at most', async () => {
    const { double, server } = await startFinishing();
    const version = await (await signUpBride(server)).generate();
    double.play('rate-limited', 'overloaded', 'ok', 'overloaded', 'overloaded');
    await version.ask();
    await eventually(async () => {
      await skipWait(server);
      expect(await version.read()).toMatchObject({ phase: 'failed', error: 'unavailable', back: null });
    });
    expect((await version.read()).front).not.toBeNull();
    expect(double.calls).toHaveLength(5);
  });
});

describe('her quota', () => {
  test('includes one finish with a render or text edit that was within it, and no more', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const first = await bride.generate();
    await first.finish();
    expect(await first.finish({ again: true })).toMatchObject({ phase: 'complete' });
    expect(await bride.changeRequests()).toBe(1);

    const edits = [];
    for (let count = 2; count <= 6; count += 1) edits.push(await first.edit({ prompt: `edit ${count}` }));
    const [last, past] = edits.slice(-2);
    const refusal = { phase: 'failed', error: 'limit-reached' };
    expect(await past.ask()).toEqual(refusal);
    expect(await (await first.edit()).ask()).toEqual(refusal);
    expect(await first.finish({ again: true })).toMatchObject({ ...refusal, front: SIDE, back: SIDE });
    expect(await last.finish()).toMatchObject({ phase: 'complete' });
    expect([double.calls.length, await bride.changeRequests()]).toEqual([6, 6]);
  });

  test('comes back to the month it was taken from when she cancels, and the call is cut off', async () => {
    vi.setSystemTime('2031-01-31T23:59:59Z');
    onTestFinished(() => void vi.useRealTimers());
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const version = await (await bride.generate()).edit();
    const call = double.hold();
    await version.ask();
    await call.arrived;
    expect(await bride.changeRequests('2031-01')).toBe(1);

    vi.setSystemTime('2031-02-01T00:00:01Z');
    await bride.command({ type: 'record-usage', use: 'change-request' });
    expect([await version.cancel(), await version.cancel()]).toEqual([{ cancelled: 1 }, { cancelled: 0 }]);
    await call.abandoned;
    expect(await version.read()).toMatchObject({ phase: 'cancelled', front: null });
    expect([await bride.changeRequests('2031-01'), await bride.changeRequests('2031-02')]).toEqual([0, 1]);
  });

  test('stays spent if she cancels with one side in hand, and the other is then included', async () => {
    const { double, server } = await startFinishing();
    const bride = await signUpBride(server);
    const version = await (await bride.generate()).edit();
    double.hold().release();
    const back = double.hold();
    await version.ask();
    await back.arrived;
    await version.cancel();
    expect(await version.read()).toMatchObject({ phase: 'cancelled', isRetryIncluded: true });
    expect(await version.finish()).toMatchObject({ phase: 'complete' });
    expect([double.calls.length, await bride.changeRequests()]).toEqual([3, 1]);
  });
});
