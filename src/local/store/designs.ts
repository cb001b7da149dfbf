import type { Design, DesignData } from '../../domain/documents/design.ts';
import { askForPersistence } from '../storage-use.ts';
import type { Databases } from './databases.ts';
import { Documents } from './documents.ts';
import type { UsageMeter } from './usage.ts';

export class Designs extends Documents<'design'> {
  readonly #usage: UsageMeter;

  constructor(databases: Databases, clientId: string | null, usage: UsageMeter) {
    super(databases, 'design', clientId);
    this.#usage = usage;
  }

  /** Saves what Generate made, and counts it as a render. */
  override async create(data: DesignData): Promise<Design> {
    const design = await super.create(data);
    // The design is hers by now. Failing here would have her make, and pay for, another.
    await this.#usage.record('render', design.id).catch(() => undefined);
    // Not sooner, because Firefox puts the question to her.
    void askForPersistence();
    return design;
  }
}
