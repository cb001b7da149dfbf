import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';

interface MoveButtonsProps {
  name: string;
  index: number;
  count: number;
  onMove: (step: -1 | 1) => void;
}

const MOVES = [
  { step: -1, word: 'up', Icon: ArrowUp },
  { step: 1, word: 'down', Icon: ArrowDown },
] as const;

export function MoveButtons({ name, index, count, onMove }: MoveButtonsProps): ReactElement {
  return (
    <span className="flex">
      {MOVES.map(({ step, word, Icon }) => {
        const isAtEnd = index + step < 0 || index + step >= count;
        return (
          <button
            key={word}
            type="button"
            aria-label={`Move ${name} ${word}`}
            // Not `disabled`, which would drop the focus of someone who has just moved it there.
            aria-disabled={isAtEnd}
            onClick={() => isAtEnd || onMove(step)}
            className="grid size-11 place-items-center hover:bg-card aria-disabled:opacity-30"
          >
            <Icon aria-hidden strokeWidth={1.4} className="size-4" />
          </button>
        );
      })}
    </span>
  );
}
