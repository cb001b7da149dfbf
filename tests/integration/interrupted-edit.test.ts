import { expect, onTestFinished, test, vi } from 'vitest';
import { currentVersion } from '../../src/domain/documents/design.ts';
import { drawView } from '../../src/workbench/draw-view.ts';
import { alterByWords } from '../../src/workbench/fitting/alterations.ts';
import { Fitting } from '../../src/workbench/fitting/fitting.ts';
import { sampleDesign } from '../support/samples.ts';
import { openDevice } from '../support/test-device.ts';
import { startTestServer } from '../support/test-server.ts';

// Node has no graphics card to lose.
vi.mock('../../src/workbench/draw-view.ts', () => ({ drawView: vi.fn() }));

test.each([
  { hides: false, outcome: 'failed', versions: 1, used: 0 },
  { hides: true, outcome: true, versions: 2, used: 1 },
])(
  'an edit whose drawing fails is called failed only if it was neither kept nor counted: %o',
  async (expected) => {
    const phone = await openDevice(await (await startTestServer()).signUp());
    const { store } = phone;
    const design = await store.designs.create(sampleDesign());
    await phone.settled();
    phone.setOnline(false);
    const page = Object.assign(new EventTarget(), { hidden: expected.hides });
    vi.stubGlobal('document', page).stubGlobal('addEventListener', () => undefined);
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.mocked(drawView).mockImplementation(async () => {
      page.dispatchEvent(new Event('visibilitychange'));
      throw new Error('The graphics context was lost.');
    });

    const edit = new Fitting(store).apply(design, alterByWords(currentVersion(design), 'navy'), 'words');
    expect(await edit.catch(() => 'failed')).toBe(expected.outcome);
    expect((await store.designs.get(design.id)).versions).toHaveLength(expected.versions);
    expect((await store.usage.allowance()).used['change-request']).toBe(expected.used);
  },
);
