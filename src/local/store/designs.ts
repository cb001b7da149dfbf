import type { Design, DesignData } from '../../domain/documents/design.ts';
import { askForPersistence } from '../storage-use.ts';
import type { Commands } from './commands.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import type { UsageMeter } from './usage.ts';

interface DesignsParts {
  databases: Databases;
  commands: Commands;
  usage: UsageMeter;
}

export class Designs extends Documents<'design'> {
  readonly #commands: Commands;
  readonly #usage: UsageMeter;

  constructor({ databases, commands, usage }: DesignsParts, clientId: string | null) {
    super(databases, 'design', clientId);
    this.#commands = commands;
    this.#usage = usage;
  }

  /** Saves what Generate made, and counts it as a render. A duplicate is not `counted`. */
  override async create(data: DesignData, { counted = true } = {}): Promise<Design> {
    const design = await super.create(withoutEnvelope(data));
    // The design is hers by now. Failing here would have her make, and pay for, another.
    if (counted) await this.#usage.record('render', design.id).catch(() => undefined);
    // Not sooner, because Firefox puts the question to her.
    void askForPersistence();
    return design;
  }

  /** A finish that has yet to be asked for would only be refused. */
  override async remove(id: string): Promise<void> {
    await super.remove(id);
    for (const type of ['request-finish', 'cancel-finish'] as const)
      await this.#commands.withdraw(type, ({ command }) => 'designId' in command && command.designId === id);
  }

  /** Undoes `remove`. A deletion is final, so it comes back under a new id, in its old place and with its links. */
  async restore(design: Design): Promise<Design> {
    const restored = await this.insert(withoutEnvelope(design), { createdAt: design.createdAt });
    await this.#commands.send({ type: 'move-links', from: design.id, designId: restored.id });
    return restored;
  }
}

/** A saved design passes for its data, but its id and dates must not be stored as fields of another. */
function withoutEnvelope(design: DesignData & Partial<Design>): DesignData {
  const { id, clientId, createdAt, updatedAt, copyOf, overwritten, ...data } = design;
  return data;
}
