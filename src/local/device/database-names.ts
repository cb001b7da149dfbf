import { Dexie } from 'dexie';

export const VISITOR_DATABASE = 'toile-visitor';

export function accountDatabase(accountId: string): string {
  return `toile-account-${accountId}`;
}

/** Where RxDB keeps a collection. */
export function collectionDatabase(name: string, collection: string): string {
  return `rxdb-dexie-${name}--0--${collection}`;
}

/** Deletes the Dexie database of this name, any named `<name>--…`, and the several that RxDB keeps for it. */
export async function eraseDatabase(name: string): Promise<void> {
  const others = (await Dexie.getDatabaseNames()).filter(
    (each) => each.startsWith(`rxdb-dexie-${name}--`) || each.startsWith(`${name}--`),
  );
  await Promise.all([...others, name].map(erase));
}

/** A frozen tab holds a deletion up. It stays queued ahead of any later opening, so nobody need wait for it. */
function erase(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const patience = setTimeout(resolve, 3000);
    Dexie.delete(name)
      .then(resolve, reject)
      .finally(() => clearTimeout(patience));
  });
}
