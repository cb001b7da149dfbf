import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SignUp } from '../../domain/forms/waitlist.ts';
import type { FilledForm } from '../api/forms-api.ts';

const NAME = 'toile-forms';
const CHANNEL = 'toile-forms';

/** The latest sign-up made on this device. */
export interface OwnSignUp extends SignUp {
  status: 'waiting' | 'joined' | 'duplicate';
  offerUsd: number | null;
}

interface FormsSchema extends DBSchema {
  waiting: { key: number; value: FilledForm };
  drafts: { key: string; value: { fields: Record<string, string>; savedAt: number } };
  signUp: { key: 'latest'; value: OwnSignUp };
}

export type FormsDatabase = IDBPDatabase<FormsSchema>;

/** It belongs to no account, and does without Dexie, which would take a fifth of the landing page's script budget. */
export async function withForms<T>(work: (database: FormsDatabase) => Promise<T>): Promise<T> {
  const database = await openDB<FormsSchema>(NAME, 1, {
    upgrade(created): void {
      created.createObjectStore('waiting', { autoIncrement: true });
      created.createObjectStore('drafts');
      created.createObjectStore('signUp');
    },
  });
  return work(database).finally(() => database.close());
}

/** Gives undefined if the browser refuses storage, and creates nothing for a visitor who has used no form. */
export async function readForms<T>(work: (database: FormsDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const existing = await indexedDB.databases?.();
    return existing?.some(({ name }) => name === NAME) === false ? undefined : await withForms(work);
  } catch {
    return undefined;
  }
}

/** Heard by every tab, this one included. */
export function announceFormsChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

export function onFormsChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = listener;
  return () => channel.close();
}
