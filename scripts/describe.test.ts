import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { defaultGown } from '../src/domain/gown/default-gown.ts';

function describeLines(input) {
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/describe.ts'], {
    input,
    encoding: 'utf8',
  });
  return {
    status,
    replies: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

test('answers descriptions and edits, in a file as Windows saves it', () => {
  const edit = JSON.stringify({ text: 'no train', gown: defaultGown('wedding') });
  const { status, replies } = describeLines(`\ufeff{"text":"red mermaid with wings"}\r\n\r\n${edit}`);
  expect(status).toBe(0);
  expect(replies).toEqual([
    { gown: expect.objectContaining({ silhouette: 'mermaid' }), unknown: ['wings'] },
    { gown: { ...defaultGown('wedding'), trainCm: 0 }, unknown: [] },
  ]);
});

test('names the cause of each bad line, answers the rest, and fails at the end', () => {
  const requests = [
    { words: 'red' },
    { text: 'red', gown: { ...defaultGown('wedding'), hem: 'tall' } },
    { text: 'x'.repeat(2001) },
    { text: 'red' },
  ];
  const { status, replies } = describeLines(
    ['red', ...requests.map((request) => JSON.stringify(request))].join('\n'),
  );
  expect(status).toBe(1);
  expect(replies.map(({ error, gown }) => error ?? gown.colour.name)).toEqual([
    expect.stringMatching(/^Line 1: This is not JSON/),
    expect.stringMatching(/^Line 2: text: /),
    expect.stringMatching(/^Line 3: gown.hem: /),
    expect.stringMatching(/^Line 4: .*2,000/),
    'red',
  ]);
});
