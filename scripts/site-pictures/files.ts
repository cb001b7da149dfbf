import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { LookId } from '../../src/content/gallery.ts';
import { picturePath } from '../../src/content/gallery-pictures.ts';
import { ROOT } from '../lib/paths.ts';

/** `path` is the address that the site serves it at. */
export async function publish(path: string, bytes: Buffer): Promise<void> {
  const file = join(ROOT, 'public', path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
}

/** The largest picture of a look's model, which the film and the social card are made from. */
export function modelFile(id: LookId): string {
  return join(ROOT, 'public', picturePath(id, 'model', 1024));
}
