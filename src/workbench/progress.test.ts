import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextProgress, PHASE_PERCENT, type Phase } from './progress.ts';

const percentAt = (phase: Phase, elapsedMs: number) => nextProgress({ phase, elapsedMs, from: 0, shown: 0 });

describe('nextProgress', () => {
  it.each([
    ['initializing', 5, 5000],
    ['analyzing', 10, 5000],
    ['generating-front', 25, 5000],
    ['front-complete', 50, 1000],
    ['generating-back', 60, 1000],
    ['back-complete', 80, 1000],
    ['finalizing', 90, 1000],
    ['complete', 100, 1000],
  ] as const)('eases %s to %i per cent over %i ms', (phase, percent, easeMs) => {
    expect(percentAt(phase, 0)).toBe(0);
    expect(percentAt(phase, easeMs - 100)).toBeLessThan(percent);
    expect(percentAt(phase, easeMs)).toBe(percent);
  });

  it.each([
    ['isolating-dress', 20, 1000],
    ['removing-background', 35, 1000],
    ['replacing-clothing', 45, 1000],
    ['generating-front', 55, 15_000],
    ['finalizing', 95, 1000],
  ] as const)('following a photo exactly, eases %s to %i per cent over %i ms', (phase, percent, easeMs) => {
    const at = (elapsedMs: number) => nextProgress({ phase, course: 'exact', elapsedMs, from: 0, shown: 0 });
    expect(at(easeMs - 100)).toBeLessThan(percent);
    expect(at(easeMs)).toBe(percent);
  });

  it('creeps about ten points while a view is being drawn, and waits in other phases', () => {
    expect(percentAt('generating-front', 15_000)).toBeGreaterThan(27);
    expect(Math.abs(percentAt('generating-front', 601_300) - 35)).toBeLessThanOrEqual(0.5);
    expect(percentAt('analyzing', 601_300)).toBe(10);
  });

  it('never goes backwards or past 100, however long each phase takes', () => {
    const phases = Object.keys(PHASE_PERCENT) as Phase[];
    const durations = fc.array(fc.nat(60_000), { minLength: phases.length, maxLength: phases.length });
    fc.assert(
      fc.property(durations, (phaseMs) => {
        let shown = 0;
        return phases.every((phase, index) => {
          const from = shown;
          for (let elapsedMs = 0; elapsedMs <= (phaseMs[index] ?? 0); elapsedMs += 250) {
            const next = nextProgress({ phase, elapsedMs, from, shown });
            if (next < shown || next > 100) return false;
            shown = next;
          }
          return true;
        });
      }),
      { seed: 1 },
    );
  });
});
