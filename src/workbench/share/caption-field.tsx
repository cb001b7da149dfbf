import { Sparkles } from 'lucide-react';
import type { ChangeEvent, ReactElement } from 'react';
import { charactersOf } from '../../domain/characters.ts';
import { MAX_CAPTION_LENGTH } from '../../domain/documents/link.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/text-area.tsx';
import { anotherCaption, endThatFits } from './captions.ts';

interface CaptionFieldProps {
  caption: string;
  onChange: (caption: string) => void;
}

export function CaptionField({ caption, onChange }: CaptionFieldProps): ReactElement {
  const length = charactersOf(caption).length;

  // `maxlength` would count an emoji as two characters or more.
  function edit({ target }: ChangeEvent<HTMLTextAreaElement>): void {
    const caret = target.selectionEnd;
    const end = endThatFits(target.value, caret);
    if (end < caret) target.setRangeText('', end, caret, 'end');
    onChange(target.value);
  }

  return (
    <div className="relative pb-3">
      <TextArea
        label="Caption (optional)"
        value={caption}
        onChange={edit}
        hint={
          <span className="block pt-1.5 text-right tabular-nums">
            <span role="status">{length >= MAX_CAPTION_LENGTH && 'Full · '}</span>
            {length}/{MAX_CAPTION_LENGTH}
          </span>
        }
      />
      <Button
        look="link"
        onClick={() => onChange(anotherCaption(caption))}
        className="absolute -bottom-0.5 left-0"
      >
        <Sparkles aria-hidden strokeWidth={1.4} /> Generate caption
      </Button>
    </div>
  );
}
