import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import { watermarkStyle } from '../../domain/watermark.ts';
import { track } from '../../local/analytics.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { saveFile } from '../../ui/save-file.ts';
import { readAllowance } from '../allowance/allow.ts';
import type { HiResSize } from '../allowance/hi-res.ts';
import { drawView } from '../draw-view.ts';
import { fileName } from './file-name.ts';
import { type Marked, markWithRetries } from './mark-with-retries.ts';
import { stampPicture } from './stamp-picture.ts';

export type ExportSize = 'standard' | HiResSize;

export const NOT_READY = 'Image not ready for download. Please try from your Dashboard.';

/** One view of a design, ready to leave the app. */
export interface DesignFile extends Omit<Marked, 'blob'> {
  file: File;
  designId: string;
  view: View;
  size: ExportSize;
}

const EXTENSIONS: Partial<Record<string, string>> = { 'image/webp': 'webp', 'image/png': 'png' };

/** Null if the view has not been drawn. A hi-res picture is drawn afresh, never enlarged. */
export async function makeDesignFile(
  store: LocalStore,
  design: Design,
  view: View,
  size: ExportSize = 'standard',
): Promise<DesignFile | null> {
  const { gown, backdrop, [view]: stored } = currentVersion(design);
  const picture =
    size === 'standard'
      ? stored && (await store.pictures.get(stored.hash))
      : (await drawView(store, design.wearer, gown, view, { size, backdrop })).blob;
  if (!picture) return null;

  const style = watermarkStyle((await readAllowance(store)).isPaid);
  const { blob, ...outcome } = await markWithRetries(picture, (each) => stampPicture(each, style));
  const file = new File([blob], fileName(design, view, EXTENSIONS[blob.type] ?? 'jpg'), { type: blob.type });
  return { file, designId: design.id, view, size, ...outcome };
}

export function saveDesignFile(store: LocalStore, made: DesignFile): void {
  const { file, designId, view, size, failure } = made;
  saveFile(file);
  track('design_downloaded', { designId, view, size, watermarked: failure === null });
  recordShare(store, made, 'custom');
}

/** She has her picture by now, so a record that can't be kept is no failure of hers to hear about. */
export function recordShare(
  store: LocalStore,
  { designId, attempts, failure }: DesignFile,
  platform: 'custom' | 'native-share',
): void {
  if (failure) {
    track('watermark_failed', { designId, reason: failure, attempts });
    track('watermark_fallback_used', { designId, reason: failure });
  } else {
    track('watermark_succeeded', { designId, attempts });
  }
  store.send({ type: 'record-share', designId, platform }).catch((error: unknown) => console.error(error));
}
