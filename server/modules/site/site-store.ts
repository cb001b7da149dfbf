import type { Logger } from 'pino';
import type { AddedLook } from '../../../src/domain/lookbook.ts';
import type { SiteSettings } from '../../../src/domain/site-settings.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Settings } from '../../platform/settings.ts';
import { type CurrentSite, followSettingsFile } from './settings-file.ts';
import { type Edits, readAddedLooks, readEdits, readRevision } from './stored-edits.ts';

/** How long another server's edit can take to reach mail and prices here. Pages never wait for it. */
export const CATCH_UP_MS = 5000;

/** Staff's edits, from the database, over site.json and the defaults. */
export class SiteStore {
  /** The settings as they would be with no edits. */
  readonly beneath: CurrentSite;
  readonly #database: Database;
  #stored = { revision: 0, edits: new Map() as Edits, added: [] as AddedLook[] };

  constructor(settings: Settings, database: Database, logger: Logger) {
    this.beneath = followSettingsFile(settings, logger);
    this.#database = database;
  }

  /** With the edits as of the last `catchUp`. It never waits, so it can be called within a transaction. */
  readonly current: CurrentSite = () => {
    const { edits, added } = this.#stored;
    const site = withEdits(this.beneath(), edits);
    return added.length > 0 ? { ...site, lookbook: { ...site.lookbook, added } } : site;
  };

  /** One small read, unless something has changed. */
  async catchUp(): Promise<void> {
    const revision = await readRevision(this.#database);
    if (revision === this.#stored.revision) return;
    const [edits, added] = await Promise.all([readEdits(this.#database), readAddedLooks(this.#database)]);
    // Of two that overlap, the earlier may end last.
    if (revision > this.#stored.revision) this.#stored = { revision, edits, added };
  }
}

export async function openSiteStore(
  settings: Settings,
  database: Database,
  logger: Logger,
): Promise<SiteStore> {
  const store = new SiteStore(settings, database, logger);
  await store.catchUp();
  return store;
}

export function withEdits(beneath: SiteSettings, edits: Edits): SiteSettings {
  const site = { ...beneath };
  for (const [field, value] of edits) {
    const [group, name] = field.split('.') as [keyof SiteSettings, string?];
    Object.assign(site, { [group]: name ? { ...(site[group] as object), [name]: value } : value });
  }
  return site;
}
