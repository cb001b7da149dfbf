export interface StorageUse {
  /** Everything this site keeps, the cached app included. Null where the browser does not say. */
  usedBytes: number | null;
  quotaBytes: number | null;
  /** The browser has promised not to clear it to make room. */
  persistent: boolean;
}

export async function measureStorage(): Promise<StorageUse> {
  const storage: Partial<StorageManager> | undefined = globalThis.navigator?.storage;
  const estimate = await storage?.estimate?.().catch(() => undefined);
  const persistent = await storage?.persisted?.().catch(() => false);
  return {
    usedBytes: estimate?.usage ?? null,
    quotaBytes: estimate?.quota ?? null,
    persistent: persistent ?? false,
  };
}

/** Whether the browser agrees to keep her work. Firefox asks her; the others decide for themselves. */
export async function askForPersistence(): Promise<boolean> {
  const storage: Partial<StorageManager> | undefined = globalThis.navigator?.storage;
  return (await storage?.persist?.().catch(() => false)) ?? false;
}
