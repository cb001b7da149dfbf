import { type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import { MAX_CIRCLE_GOWNS } from '../../domain/documents/link.ts';
import { Button } from '../../ui/button.tsx';
import { DesignPicture } from '../../workbench/design-picture.tsx';
import { designTitle } from '../../workbench/design-title.ts';

const PAGE = 9;

interface DesignPickerProps {
  designs: Design[];
  /** Ids, in the order that her circle will see them. */
  picked: string[];
  onChange: (picked: string[]) => void;
}

/** Her designs as pictures to tick, favourites first. */
export function DesignPicker({ designs, picked, onChange }: DesignPickerProps): ReactElement {
  const [shown, setShown] = useState(PAGE);
  const ordered = [...designs].sort((one, other) => Number(other.favourite) - Number(one.favourite));
  const isFull = picked.length >= MAX_CIRCLE_GOWNS;
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow text-muted">
        Designs: {picked.length} of up to {MAX_CIRCLE_GOWNS}
      </legend>
      <div className="mt-1.5 grid grid-cols-3 gap-2.5">
        {ordered.slice(0, shown).map((design) => {
          const place = picked.indexOf(design.id) + 1;
          return (
            <label key={design.id} className="relative text-xs leading-snug has-disabled:opacity-45">
              <DesignPicture design={design} />
              <span className="mt-1.5 line-clamp-2 wrap-anywhere">{designTitle(design)}</span>
              <input
                type="checkbox"
                checked={place > 0}
                disabled={isFull && place === 0}
                onChange={() =>
                  onChange(place ? picked.filter((id) => id !== design.id) : [...picked, design.id])
                }
                className="peer absolute inset-x-0 top-0 aspect-2/3 w-full cursor-pointer appearance-none border-ink checked:border-2 disabled:cursor-not-allowed"
              />
              <span
                aria-hidden
                className="pointer-events-none absolute top-2 left-2 grid size-6 place-items-center rounded-full border border-edge bg-card text-paper peer-checked:border-ink peer-checked:bg-ink"
              >
                {place || ''}
              </span>
            </label>
          );
        })}
      </div>
      {ordered.length > shown && (
        <Button look="link" onClick={() => setShown(shown + PAGE)}>
          Show more designs
        </Button>
      )}
    </fieldset>
  );
}
