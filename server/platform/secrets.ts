import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeDurably } from './files/write-durably.ts';
import { StartupError } from './startup-error.ts';

const secretsSchema = z.object({ sessions: z.string().min(32), fileLinks: z.string().min(32) });

export type Secrets = z.infer<typeof secretsSchema>;

/** Made at first start and kept, so that sessions and signed links outlive a restart. */
export async function loadSecrets(dataDir: string): Promise<Secrets> {
  const path = join(dataDir, 'secrets.json');
  if (!existsSync(path)) {
    const secrets: Secrets = { sessions: newSecret(), fileLinks: newSecret() };
    await writeDurably(path, JSON.stringify(secrets, null, 2));
  }
  try {
    return secretsSchema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    const way = 'Restore it from a backup, or delete it, which signs everyone out.';
    throw new StartupError(`${path} cannot be read or is damaged. ${way}`, { cause });
  }
}

function newSecret(): string {
  return randomBytes(32).toString('base64url');
}
