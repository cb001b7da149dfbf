import type { ReactElement } from 'react';
import type { PhotoPoint } from '../../domain/picture.ts';
import type { FoundPerson } from '../../engine/types.ts';

const percent = (fraction: number): string => `${fraction * 100}%`;
const area = ({ box }: FoundPerson): number => box.width * box.height;

interface PersonPickerProps {
  people: FoundPerson[];
  onChoose: (face: PhotoPoint) => void;
}

/** Lies over the photo, with a button on each person. */
export function PersonPicker({ people, onChoose }: PersonPickerProps): ReactElement {
  const fromLeft = people.toSorted((a, b) => a.face.x - b.face.x);
  return (
    <div className="inset-0 isolate overflow-hidden">
      {fromLeft.map((person, index) => {
        const { left, top, width, height } = person.box;
        // Smaller outlines lie on top, so that no one is hidden behind another.
        const zIndex = people.filter((other) => area(other) > area(person)).length;
        return (
          <button
            key={`${person.face.x},${person.face.y}`}
            type="button"
            aria-label={`Choose person ${index + 1} from the left`}
            onClick={() => onChoose(person.face)}
            style={{
              left: percent(left),
              top: percent(top),
              width: percent(width),
              height: percent(height),
              zIndex,
            }}
            className="group absolute grid min-w-11 place-items-center rounded-2xl border-2 border-paper shadow-[0_0_0_1px] shadow-ink/40 -outline-offset-4 transition-colors hover:bg-paper/20"
          >
            <span className="grid size-9 place-items-center rounded-full bg-paper text-sm font-medium shadow-lg shadow-ink/30 group-hover:bg-ink group-hover:text-paper">
              {index + 1}
            </span>
          </button>
        );
      })}
    </div>
  );
}
