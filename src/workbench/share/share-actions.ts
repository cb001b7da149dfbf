import { toast } from 'sonner';
import { track } from '../../local/analytics.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { type DesignFile, recordShare, saveDesignFile } from '../download/design-file.ts';
import { UNWATERMARKED } from '../download/download-design.ts';

export function canShareNatively(): boolean {
  return typeof navigator.share === 'function';
}

export async function shareNatively(
  store: LocalStore,
  made: DesignFile,
  { title, caption }: { title: string; caption: string },
): Promise<void> {
  const data: ShareData = { title, files: [made.file], ...(caption && { text: caption }) };
  if (navigator.canShare?.(data) === false) {
    toast.error('Sharing not supported on this device');
    return;
  }
  try {
    await navigator.share(data);
    recordShare(store, made, 'native-share');
    toast.success('Shared successfully! 🎉');
  } catch (error) {
    // She closed the sheet, or it is open already.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)) return;
    toast.error('Failed to share image');
  }
}

export async function downloadWithCaption(
  store: LocalStore,
  made: DesignFile,
  caption: string,
): Promise<void> {
  // Asked for first, while the page still has the focus that the clipboard needs.
  const copying = caption !== '' && copy(caption);
  try {
    saveDesignFile(store, made);
  } catch {
    track('download_failed', { designId: made.designId, reason: 'unknown_error' });
    toast.error('Failed to download image');
    return;
  }
  const copied = await copying;
  const done = copied ? 'Image downloaded and caption copied! 📋' : 'Image downloaded! 🎉';
  const description = caption && !copied ? "This browser wouldn't let us copy your caption." : undefined;
  toast.success(made.failure ? UNWATERMARKED : done, { description });
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
