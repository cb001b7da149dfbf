import { readForms, withForms } from '../device/forms-database.ts';

const LIFETIME_MS = 24 * 60 * 60 * 1000;

type Fields = Record<string, string>;

export async function readFormDraft(name: string): Promise<Fields | undefined> {
  await dropOldFormDrafts();
  return (await readForms((database) => database.get('drafts', name)))?.fields;
}

/** A draft is a kindness: the form works without one. */
export async function saveFormDraft(name: string, fields: Fields): Promise<void> {
  const draft = { fields, savedAt: Date.now() };
  await withForms((database) => database.put('drafts', draft, name)).catch(() => undefined);
}

export async function dropFormDraft(name: string): Promise<void> {
  await withForms((database) => database.delete('drafts', name)).catch(() => undefined);
}

export async function dropOldFormDrafts(): Promise<void> {
  await readForms(async (database) => {
    let cursor = await database.transaction('drafts', 'readwrite').store.openCursor();
    for (; cursor; cursor = await cursor.continue()) {
      if (Date.now() - cursor.value.savedAt >= LIFETIME_MS) await cursor.delete();
    }
  });
}
