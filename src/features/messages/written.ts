import type { Written } from '../../local/store/threads.ts';
import type { MessageDraft } from '../../workbench/messages/use-message-draft.ts';

export function writtenIn({ text, pictures }: MessageDraft): Written {
  return {
    text,
    pictures: pictures.map(({ bytes, type, width, height }) => ({
      blob: new Blob([bytes], { type }),
      width,
      height,
    })),
  };
}
