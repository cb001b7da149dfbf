import { statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { MAX_INSPIRATION_PHOTOS } from '../../src/domain/documents/draft.ts';
import { MAX_DESCRIPTION_LENGTH } from '../../src/language/read-gown.ts';

export const DEFAULT_DESCRIPTION = 'ivory satin ball gown, sweetheart neckline, chapel train';

export const USAGE = `Usage: npm run -s try-on -- --photo FILE [--photo FILE …] [--describe TEXT] [--inspiration FILE …] [--photoreal] --out DIR

  --photo FILE        A full-length photo: JPEG, PNG, WebP or HEIC. Repeat it for more
  --describe TEXT     The gown. Default: "${DEFAULT_DESCRIPTION}"
  --inspiration FILE  A dress to copy, with --describe as changes to it. Up to ${MAX_INSPIRATION_PHOTOS} are blended
  --photoreal         Also sends each photo to the image provider set in the environment: two calls a photo
  --out DIR           Gets a folder for each photo, and sheet.png`;

const NO_PROVIDER =
  '--photoreal is not available, because no image provider is set. Set IMAGE_PROVIDER and IMAGE_API_KEY ' +
  '(see docs/image-providers.md), or leave it out to draw on the device.';

export class UsageError extends Error {}

export interface TryOnRequest {
  /** `name` is the photo's folder under `outDir`. */
  photos: { path: string; name: string }[];
  /** Empty only beside inspiration photos. */
  description: string;
  inspiration: string[];
  photoreal?: boolean;
  outDir: string;
}

const OPTIONS = {
  photo: { type: 'string', multiple: true },
  describe: { type: 'string' },
  out: { type: 'string' },
  inspiration: { type: 'string', multiple: true },
  photoreal: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function parseOptions(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

/** Checks everything it can before a build or a browser is started. Paths are relative to `cwd`. */
export function readArguments(args: string[], cwd: string): TryOnRequest | 'help' {
  const { photo = [], describe, out, inspiration = [], photoreal, help } = parseOptions(args);
  if (help) return 'help';
  if (photoreal && !process.env.IMAGE_PROVIDER?.trim()) throw new UsageError(NO_PROVIDER);
  if (photo.length === 0) throw new UsageError('Name at least one photo with --photo.');
  if (!out) throw new UsageError('Name the folder to write to with --out.');
  if (describe?.trim() === '')
    throw new UsageError('--describe is empty. Describe the gown, or leave it out.');
  if (describe && describe.length > MAX_DESCRIPTION_LENGTH) {
    throw new UsageError(
      `--describe has ${describe.length} characters. The limit is ${MAX_DESCRIPTION_LENGTH}.`,
    );
  }

  if (inspiration.length > MAX_INSPIRATION_PHOTOS)
    throw new UsageError(`Name at most ${MAX_INSPIRATION_PHOTOS} photos with --inspiration.`);

  const outDir = resolve(cwd, out);
  if (kindOf(outDir) === 'file') throw new UsageError(`--out ${out} is a file. Name a folder.`);
  return {
    photos: readPhotos(photo, cwd),
    description: describe ?? (inspiration.length > 0 ? '' : DEFAULT_DESCRIPTION),
    inspiration: inspiration.map((file) => findFile('--inspiration', file, cwd)),
    photoreal,
    outDir,
  };
}

function findFile(flag: string, file: string, cwd: string): string {
  const path = resolve(cwd, file);
  const kind = kindOf(path);
  if (kind === 'missing') throw new UsageError(`${flag} ${file}: there is no such file.`);
  if (kind === 'folder') throw new UsageError(`${flag} ${file} is a folder. Name each photo in it.`);
  return path;
}

function readPhotos(given: string[], cwd: string): TryOnRequest['photos'] {
  // Folder names that differ only in case are one folder on macOS and Windows.
  const taken = new Map([['sheet.png', 'the contact sheet']]);
  return given.map((file) => {
    const path = findFile('--photo', file, cwd);
    const { name } = parse(path);
    if (/^\.+$/.test(name))
      throw new UsageError(`--photo ${file} has no name to give its folder. Rename it.`);
    const rival = taken.get(name.toLowerCase());
    if (rival) throw new UsageError(`${file} and ${rival} would both be written to "${name}". Rename one.`);
    taken.set(name.toLowerCase(), file);
    return { path, name };
  });
}

function kindOf(path: string): 'file' | 'folder' | 'missing' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return 'missing';
  }
}
