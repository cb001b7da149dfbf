import { Dexie } from 'dexie';

export const VISITOR_DATABASE = 'toile-visitor';

export function accountDatabase(accountId: string): string {
  return `toile-account-${accountId}`;
}

/** Deletes the Dexie database of this name, and the several that RxDB keeps for it. */
export async function eraseDatabase(name: string): Promise<void> {
  const rxdbNames = (await Dexie.getDatabaseNames()).filter((each) =>
    each.startsWith(`rxdb-dexie-${name}--`),
  );
  await Promise.all(rxdbNames.map((each) => Dexie.delete(each)));
  await Dexie.delete(name);
}
