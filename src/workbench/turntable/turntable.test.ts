import { expect, test } from 'vitest';
import { planVideo } from './pace.ts';
import { Turntable } from './turntable.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));

function tableAt(paceMs: number, failures = 0) {
  const [drawn, shown, states] = [[], [], []];
  let left = failures;
  const source = {
    paceMs: () => (drawn.length > 0 ? paceMs : Number.POSITIVE_INFINITY),
    async draw(turn) {
      if (left-- > 0) throw new Error('lost');
      const frame = { turn, isOpen: true, close: () => Object.assign(frame, { isOpen: false }) };
      drawn.push(frame);
      return frame;
    },
  };
  const table = new Turntable(source, {
    show: ({ turn }) => shown.push(turn),
    onChange: (state) => states.push(state),
  });
  return {
    table,
    shown,
    states,
    turns: () => drawn.map(({ turn }) => turn),
    held: () => drawn.filter(({ isOpen }) => isOpen).length,
  };
}

test('a slow device draws nothing out of sight, four sides in sight, and the rest when asked, hers first', async () => {
  const { table, turns, shown, states } = tableAt(300);
  table.turnTo(0);
  await settle();
  expect(turns()).toEqual([]);

  table.setInterest('glimpse');
  await settle();
  expect(turns()).toEqual([0, 0.5, 0.25, 0.75]);

  table.turnTo(-0.22);
  expect(shown.at(-1)).toBe(0.75);
  table.setInterest('all');
  await settle();
  expect(turns().slice(4, 6)).toEqual([25 / 32, 1 / 8]);
  expect(shown.at(-1)).toBe(25 / 32);
  expect(new Set(turns()).size).toBe(32);
  expect(states.at(-1)).toMatchObject({ isDrawing: false, isComplete: true });
});

test('a fast device draws the very angle, and holds no more for it', async () => {
  const { table, shown, held } = tableAt(5);
  table.setInterest('all');
  for (let step = 1; step < 500; step++) {
    table.turnTo(step / 500);
    await settle();
    expect(shown.at(-1)).toBe(step / 500);
  }
  expect(held()).toBeLessThanOrEqual(32);
});

test('closing frees every frame, even one on its way', async () => {
  const { table, turns, held } = tableAt(300);
  table.setInterest('glimpse');
  await settle();
  table.setInterest('all');
  table.close();
  await settle();
  expect([turns().length, held()]).toEqual([5, 0]);
});

test('after a failure it rests until asked again', async () => {
  const { table, turns, states } = tableAt(5000, 1);
  table.setInterest('all');
  await settle();
  table.turnTo(0.5);
  await settle();
  expect([turns(), states.at(-1).error.message]).toEqual([[], 'lost']);

  table.setInterest('all');
  await settle();
  expect([turns().length, states.at(-1).error]).toEqual([8, undefined]);
});

test.each([
  [4, { frameCount: 180, seconds: 6, size: 'full' }],
  [50, { frameCount: 180, seconds: 6, size: 'preview' }],
  [200, { frameCount: 60, seconds: 5, size: 'preview' }],
  [3000, { frameCount: 36, seconds: 3, size: 'preview' }],
])('the video at %d ms a frame', (paceMs, plan) => {
  expect(planVideo(paceMs)).toEqual(plan);
});
