import { combineLatest, firstValueFrom, map, type Observable, scan } from 'rxjs';
import { LINK_ID_LENGTH, type LinkData, type LinkTerms } from '../../domain/documents/link.ts';
import { newId } from '../../domain/id.ts';
import type { OutboxRow } from '../device/device-database.ts';
import { type Commands, withSent } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';

/** A link as it will be once the server has heard everything from this device. */
export interface Link extends LinkData {
  /** Null until the server has it. */
  createdAt: number | null;
  /** What the server has yet to hear of. */
  pending: 'creation' | 'revocation' | null;
  /** Why the server would not make it. */
  refusal: string | null;
}

/** Her share links and her trusted circle's. Making and revoking one both work offline. */
export class Links {
  readonly #records: Documents<'link'>;
  readonly #commands: Commands;

  constructor(databases: Databases, commands: Commands, clientId: string | null) {
    this.#records = new Documents(databases, 'link', clientId);
    this.#commands = commands;
  }

  /** Gives the link's id. Add its pictures to the store first, so that they are uploaded first. */
  async create(terms: LinkTerms, days: number | null): Promise<string> {
    const linkId = newId(LINK_ID_LENGTH);
    await this.#commands.send({ type: 'create-link', linkId, ...terms, days }, creationKey(linkId));
    return linkId;
  }

  async revoke(linkId: string): Promise<void> {
    if (await this.#commands.withdrawRefused(creationKey(linkId))) return;
    await this.#commands.send({ type: 'revoke-link', linkId }, `revoke-link-${linkId}`);
  }

  /** Newest first. */
  watchList(): Observable<Link[]> {
    const commands = this.#commands
      .watchQueued('create-link', 'revoke-link', 'move-links')
      .pipe(scan(withSent, []));
    return combineLatest([this.#records.watchList(), commands]).pipe(
      map(([records, rows]) =>
        rows.reduce<Link[]>(
          applyCommand,
          records.map((record) => ({ ...record, pending: null, refusal: null })),
        ),
      ),
    );
  }

  /** The versions of a design that a link still shows. */
  async versionsOf(designId: string): Promise<Set<string>> {
    const links = await firstValueFrom(this.watchList());
    const gowns = links.filter(({ revoked }) => !revoked).flatMap((link) => link.gowns);
    return new Set(gowns.filter((gown) => gown.designId === designId).map(({ versionId }) => versionId));
  }
}

function creationKey(linkId: string): string {
  return `create-link-${linkId}`;
}

/** Changes nothing where the record already shows the command's effect. */
function applyCommand(links: Link[], { command, refusal }: OutboxRow): Link[] {
  if (command.type === 'create-link') {
    if (links.some(({ linkId }) => linkId === command.linkId)) return links;
    const unheardOf = { createdAt: null, expiresAt: null, revoked: false, views: 0, votes: [], comments: [] };
    return [{ ...command, ...unheardOf, pending: 'creation', refusal: refusal?.message ?? null }, ...links];
  }
  if (refusal) return links;
  if (command.type === 'revoke-link') {
    return links.map((link) =>
      link.linkId === command.linkId && !link.revoked
        ? { ...link, revoked: true, pending: 'revocation' }
        : link,
    );
  }
  if (command.type !== 'move-links') return links;
  const { from, designId } = command;
  return links.map((link) => ({
    ...link,
    gowns: link.gowns.map((gown) => (gown.designId === from ? { ...gown, designId } : gown)),
  }));
}
