import { Check } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Design } from '../../../domain/documents/design.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { DesignPicture } from '../../../workbench/design-picture.tsx';
import { designTitle } from '../../../workbench/design-title.ts';
import { DesignSearch } from '../design-search.tsx';
import { indexDesigns, searchDesigns } from '../search-designs.ts';
import { usePages } from '../use-pages.tsx';
import { MAX_COMPARED, MIN_COMPARED } from './selection.ts';

interface GownPickerProps {
  designs: readonly Design[];
  chosen: readonly string[];
  onChoose: (ids: readonly string[]) => void;
  onClose: () => void;
}

export function GownPicker({ designs, chosen, onChoose, onClose }: GownPickerProps): ReactElement {
  const [ids, setIds] = useState(chosen);
  const [q, setQ] = useState('');
  const index = useMemo(() => indexDesigns(designs), [designs]);
  const found = searchDesigns(index, { q });
  // Those already chosen come first, or she could not let go of one far down the list.
  const wasChosen = ({ id }: Design): number => Number(chosen.includes(id));
  const { shown, more } = usePages(found.sort((one, other) => wasChosen(other) - wasChosen(one)));

  const toggle = (id: string): void =>
    setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

  return (
    <Dialog
      title="Choose gowns"
      description="Pick two to four to see side by side."
      place="wide"
      onClose={onClose}
    >
      <div className="mt-4">
        <DesignSearch value={q} onSearch={setQ} />
      </div>
      <ul className="mt-5 grid grid-cols-3 gap-x-3 gap-y-5 md:grid-cols-4 md:gap-x-4">
        {shown.map((design) => (
          <li key={design.id}>
            <label className="group relative block has-disabled:opacity-50">
              <input
                type="checkbox"
                checked={ids.includes(design.id)}
                disabled={ids.length >= MAX_COMPARED && !ids.includes(design.id)}
                onChange={() => toggle(design.id)}
                className="absolute inset-0 z-10 size-full scroll-mb-28 cursor-pointer appearance-none disabled:cursor-default"
              />
              <span className="block ring-ink ring-offset-2 ring-offset-paper group-has-checked:ring-2">
                <DesignPicture design={design} />
              </span>
              <span className="absolute top-0 right-0 hidden size-7 place-items-center bg-ink text-paper group-has-checked:grid">
                <Check aria-hidden className="size-4" />
              </span>
              <span className="headline mt-2 line-clamp-2 pb-0.5 text-lg wrap-anywhere">
                {designTitle(design)}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="py-10 text-center text-sm text-muted">No gown matches.</p>}
      {more}
      <div className="sticky bottom-0 z-20 -mx-6 mt-5 -mb-6 flex items-center justify-between gap-4 border-t border-rule bg-paper px-6 py-4 md:-mx-9 md:-mb-9 md:px-9">
        <p role="status" className="text-sm text-muted">
          {ids.length} of {MAX_COMPARED} chosen
        </p>
        <Button disabled={ids.length < MIN_COMPARED} onClick={() => onChoose(ids)}>
          Compare
        </Button>
      </div>
    </Dialog>
  );
}
