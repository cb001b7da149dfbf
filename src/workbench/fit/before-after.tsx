import { ChevronsLeftRight } from 'lucide-react';
import { Slider } from 'radix-ui';
import { type ReactElement, useState } from 'react';
import { currentVersion, type Design } from '../../domain/documents/design.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { StoredImage } from '../stored-image.tsx';

const TAG = 'eyebrow absolute top-3 bg-paper px-2.5 py-1.5';

const percent = (fraction: number): string => `${fraction * 100}%`;

/** A front that doesn't say where her photo lies in it can't be lined up with it. */
export function canCompare(design: Design): boolean {
  return design.wearer.kind === 'photo' && currentVersion(design).front?.photoBox !== undefined;
}

/** Her photo and the gown, in register, with a divider to slide between them. It fills a parent of the front's shape. */
export function BeforeAfter({ design }: { store?: LocalStore; design: Design }): ReactElement | null {
  const [divider, setDivider] = useState(50);
  const { front } = currentVersion(design);
  if (design.wearer.kind !== 'photo' || !front?.photoBox) return null;
  const { left, top, width, height } = front.photoBox;

  return (
    <div data-own-drag className="relative size-full overflow-clip bg-linen select-none">
      <div className="absolute inset-0">
        <StoredImage hash={front.hash} alt="After: in the gown" />
        <span aria-hidden className={`${TAG} right-3`}>
          After
        </span>
      </div>
      <div style={{ clipPath: `inset(0 ${100 - divider}% 0 0)` }} className="absolute inset-0 bg-linen">
        <div
          style={{ left: percent(left), top: percent(top), width: percent(width), height: percent(height) }}
          className="absolute"
        >
          <StoredImage hash={design.wearer.master.hash} alt="Before: your photo" />
        </div>
        <span aria-hidden className={`${TAG} left-3`}>
          Before
        </span>
      </div>
      <div
        style={{ left: `${divider}%` }}
        className="absolute inset-y-0 w-0.5 -translate-x-1/2 bg-card shadow shadow-ink/40"
      />
      <Slider.Root
        value={[divider]}
        onValueChange={([next = divider]) => setDivider(next)}
        className="absolute inset-0 flex cursor-ew-resize touch-pan-y items-center"
      >
        <Slider.Thumb
          aria-label="Before and after"
          aria-valuetext={`${divider}% your photo, ${100 - divider}% the gown`}
          className="grid size-11 place-items-center rounded-full bg-card shadow-lg shadow-ink/30"
        >
          <ChevronsLeftRight aria-hidden strokeWidth={1.5} className="size-5" />
        </Slider.Thumb>
      </Slider.Root>
    </div>
  );
}
