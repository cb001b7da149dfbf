import { ArrowDown, ArrowUp, ChevronsLeftRight, ChevronsRightLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Guides, MAX_STROKES } from '../../domain/fit.ts';
import { RoundButton } from '../round-button.tsx';
import { Segmented } from '../segmented.tsx';
import { GUIDE_LABELS, GUIDE_NAMES, type GuideName, nudgeGrip, widenGuide } from './guides.ts';
import type { FitHistory } from './use-fit-history.ts';

const GUIDE_OPTIONS = GUIDE_NAMES.map((value) => ({ value, label: GUIDE_LABELS[value] }));

const GUIDE_HINTS: Record<GuideName, string> = {
  shoulders: 'From the tip of one shoulder to the other.',
  bust: 'Across the fullest part, inside your arms.',
  waist: 'Across the narrowest part of your body.',
  hips: 'Across the widest part, without your hands.',
  floor: 'Where your feet meet the ground.',
};

interface GuidesPanelProps {
  read: Guides;
  history: FitHistory;
  selected: GuideName;
  onSelect: (guide: GuideName) => void;
}

/** Buttons for all that a drag does, as a finger hides what it moves. */
export function GuidesPanel({ read, history, selected, onSelect }: GuidesPanelProps): ReactElement {
  const { fit, change } = history;
  const lower = (steps: number): void => change(nudgeGrip(read, fit, { guide: selected, part: 'y' }, steps));
  return (
    <>
      <Segmented label="Guide" options={GUIDE_OPTIONS} value={selected} onChange={onSelect} />
      <div className="flex min-h-12 items-center gap-1.5">
        <p className="mr-auto text-xs text-muted md:text-sm">{GUIDE_HINTS[selected]}</p>
        {selected !== 'floor' && (
          <>
            <RoundButton
              label="Narrower"
              icon={ChevronsRightLeft}
              onClick={() => change(widenGuide(read, fit, selected, -1))}
            />
            <RoundButton
              label="Wider"
              icon={ChevronsLeftRight}
              onClick={() => change(widenGuide(read, fit, selected, 1))}
            />
          </>
        )}
        <RoundButton label="Higher" icon={ArrowUp} onClick={() => lower(-2)} />
        <RoundButton label="Lower" icon={ArrowDown} onClick={() => lower(2)} />
      </div>
    </>
  );
}

/** Radii in lengths of her torso, so a brush covers as much of her however far off she stood. */
export const BRUSH_SIZES = [
  { value: 0.03, label: 'Fine' },
  { value: 0.07, label: 'Medium' },
  { value: 0.15, label: 'Broad' },
] as const;

interface BrushPanelProps {
  size: number;
  onSize: (size: number) => void;
  isFull: boolean;
}

export function BrushPanel({ size, onSize, isFull }: BrushPanelProps): ReactElement {
  return (
    <>
      <Segmented<number> label="Brush size" options={BRUSH_SIZES} value={size} onChange={onSize} />
      <p role="status" className="flex min-h-12 items-center text-xs text-muted md:text-sm">
        {isFull
          ? `A photo holds ${MAX_STROKES} strokes. Undo one, or reset, to paint again.`
          : 'Paint over anything left of your own clothes. To move the picture, use two fingers or Shift and drag.'}
      </p>
    </>
  );
}
