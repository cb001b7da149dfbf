import { toast } from 'sonner';
import type { Design } from '../../domain/documents/design.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { saveFile } from '../../ui/save-file.ts';
import { allow } from '../allowance/allow.ts';
import { fileName } from '../download/file-name.ts';
import type { MadeVideo } from './make-video.ts';

const paidFor = new WeakSet<MadeVideo>();

/** Uses one video from her plan. Saving the same video again is free. */
export async function saveVideo(store: LocalStore, design: Design, video: MadeVideo): Promise<void> {
  if (!paidFor.has(video)) {
    if (!(await allow(store, 'video'))) return;
    await store.usage.record('video', video.id);
    paidFor.add(video);
  }
  saveFile(new File([video.blob], fileName(design, 'video', video.extension), { type: video.blob.type }));
  toast.success('Video downloaded');
}
