import 'fake-indexeddb/auto';

// RxDB then talks between tabs over BroadcastChannel, as it does in a browser, and not by polling IndexedDB.
globalThis.self ??= globalThis;
