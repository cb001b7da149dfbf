import { clsx } from 'clsx';
import { ChevronsUpDown } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode, useRef } from 'react';
import { FIT_LEVELS, type Guides } from '../../domain/fit.ts';
import type { Box } from '../../domain/picture.ts';
import { takeArrow } from './arrow-keys.ts';
import {
  type Grip,
  GUIDE_LABELS,
  type GuideName,
  middleOf,
  moveGrip,
  nudgeGrip,
  placeOf,
  rangeOf,
  withFit,
} from './guides.ts';
import { type Spot, toStage } from './lens.ts';
import type { FitHistory } from './use-fit-history.ts';

const PART_NAMES = { y: 'level', left: 'left end', right: 'right end' } as const;
const LINE = 'absolute h-0.5 -translate-y-1/2 shadow-[0_0_0_1px] shadow-ink/55';
/** Any narrower, in pixels, and a guide's label would cover its ends. */
const LABELLED_WIDTH = 124;

interface GuideOverlayProps {
  /** Where the photo lies on the stage. */
  photo: Box;
  read: Guides;
  history: FitHistory;
  selected: GuideName;
  onSelect: (guide: GuideName) => void;
  /** The keyboard has reached a guide, which may be out of sight. */
  onReach: (guide: GuideName) => void;
}

const percent = (place: number): number => Math.round(place * 1000) / 10;

function Handle(props: GuideOverlayProps & { grip: Grip; at: Spot; children: ReactNode }): ReactElement {
  const { photo, read, history, onSelect, onReach, grip, at, children } = props;
  const guides = withFit(read, history.fit);
  const [place, range] = [placeOf(guides, grip), rangeOf(guides, grip)];
  const isLevel = grip.part === 'y';
  /** From the pointer to the grip, so that taking hold of it off centre doesn't make it jump. */
  const offset = useRef<number>(null);
  const pointedAt = (event: PointerEvent): number =>
    isLevel ? event.clientY / photo.height : event.clientX / photo.width;

  function nudge(event: KeyboardEvent): void {
    const arrow = takeArrow(event);
    if (!arrow) return;
    const nudged: Grip = arrow.y ? { guide: grip.guide, part: 'y' } : grip;
    if (arrow.y || !isLevel) history.change(nudgeGrip(read, history.fit, nudged, arrow.y || arrow.x));
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={`${GUIDE_LABELS[grip.guide]}, ${PART_NAMES[grip.part]}`}
      aria-orientation={isLevel ? 'vertical' : 'horizontal'}
      aria-valuemin={percent(range.min)}
      aria-valuemax={percent(range.max)}
      aria-valuenow={percent(place)}
      aria-valuetext={`${percent(place)}% ${isLevel ? 'down' : 'across'} your photo`}
      onFocus={() => offset.current === null && onReach(grip.guide)}
      onKeyDown={nudge}
      onPointerDown={(event) => {
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        offset.current = place - pointedAt(event);
        // Now, while it can be told from the keyboard's focus.
        event.currentTarget.focus({ preventScroll: true });
        onSelect(grip.guide);
      }}
      onPointerMove={(event) => {
        if (offset.current !== null)
          history.drag(moveGrip(read, history.fit, grip, pointedAt(event) + offset.current));
      }}
      onLostPointerCapture={() => {
        offset.current = null;
        history.drop();
      }}
      style={{ left: at.x, top: at.y }}
      className={clsx(
        'absolute grid h-11 min-w-11 -translate-1/2 place-items-center rounded-full -outline-offset-4',
        isLevel ? 'cursor-ns-resize' : 'cursor-ew-resize',
      )}
    >
      {children}
    </div>
  );
}

/** The lines across her, each with a handle at either end and one between to raise or lower it. */
export function GuideOverlay(props: GuideOverlayProps): ReactElement {
  const { photo, read, history, selected } = props;
  const guides = withFit(read, history.fit);
  const floor = toStage(photo, { x: middleOf(guides), y: guides.floor });
  const toneOf = (guide: GuideName): string =>
    guide === selected ? 'bg-ink text-paper ring-paper' : 'bg-card text-ink ring-ink/70';
  const tag = (guide: GuideName, isLabelled: boolean): ReactElement => (
    <span
      className={clsx(
        'flex h-5.5 items-center gap-0.5 rounded-full px-1.5 text-[0.6875rem] font-medium ring-1',
        toneOf(guide),
      )}
    >
      <ChevronsUpDown aria-hidden className="size-3" />
      {isLabelled && GUIDE_LABELS[guide]}
    </span>
  );

  return (
    <>
      {FIT_LEVELS.map((guide) => {
        const { y, left, right } = guides[guide];
        const [from, to] = [toStage(photo, { x: left, y }), toStage(photo, { x: right, y })];
        const width = to.x - from.x;
        const end = <span className={clsx('size-4 rounded-full ring-2', toneOf(guide))} />;
        return (
          <div key={guide}>
            <div style={{ left: from.x, top: from.y, width }} className={clsx(LINE, 'bg-card')} />
            <Handle {...props} grip={{ guide, part: 'y' }} at={{ x: from.x + width / 2, y: from.y }}>
              {tag(guide, width >= LABELLED_WIDTH)}
            </Handle>
            <Handle {...props} grip={{ guide, part: 'left' }} at={from}>
              {end}
            </Handle>
            <Handle {...props} grip={{ guide, part: 'right' }} at={to}>
              {end}
            </Handle>
          </div>
        );
      })}
      <div style={{ top: floor.y }} className={clsx(LINE, 'inset-x-0 bg-card')} />
      <Handle {...props} grip={{ guide: 'floor', part: 'y' }} at={floor}>
        {tag('floor', true)}
      </Handle>
    </>
  );
}
