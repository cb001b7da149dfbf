// Dexie looks for IndexedDB once, so it must be there whichever file comes first.
import './browser-globals.ts';
import { afterAll, vi } from 'vitest';

// Test files share a process. Each gets the page's modules afresh, and leaves the clock and globals as they were.
vi.resetModules();
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
