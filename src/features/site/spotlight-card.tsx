import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { SPOTLIGHT_VIEWS } from '../../content/spotlights.ts';
import type { ShownLook } from '../../domain/lookbook.ts';
import { LookCard } from '../../workbench/site/look-card.tsx';
import { LookImage } from '../../workbench/site/look-image.tsx';
import { SlideControls } from './slide-controls.tsx';

interface SpotlightCardProps {
  look: ShownLook;
  /** An index into SPOTLIGHT_VIEWS. */
  view: number;
  onView: (view: number) => void;
  onTouch: () => void;
}

export function SpotlightCard({ look, view, onView, onTouch }: SpotlightCardProps): ReactElement {
  // The other views are fetched at the first sign of interest, ahead of the arrow's click.
  const [isWanted, setWanted] = useState(false);
  if (look.gown === null) {
    return (
      <LookCard look={look} controls={<div className="h-11" />} className="snap-start text-center">
        <p className="headline grid h-full place-items-center text-3xl italic">Coming Soon</p>
      </LookCard>
    );
  }
  return (
    <LookCard
      look={look}
      onPointerEnter={() => setWanted(true)}
      onFocus={() => setWanted(true)}
      onPointerDown={({ pointerType }) => pointerType === 'touch' && onTouch()}
      controls={
        <SlideControls
          noun={`view of ${look.name}`}
          labels={SPOTLIGHT_VIEWS.map((name) => `${look.name}, ${name} view`)}
          current={view}
          onChoose={onView}
        />
      }
      className="snap-start text-center"
    >
      {SPOTLIGHT_VIEWS.map(
        (name, index) =>
          (isWanted || index === 0 || index === view) && (
            <LookImage
              key={name}
              look={look}
              view={name}
              sizes="(min-width: 64rem) 22vw, (min-width: 40rem) 45vw, 78vw"
              className={clsx(
                'absolute inset-0 size-full transition-[opacity,visibility] duration-500',
                index !== view && 'invisible opacity-0',
              )}
            />
          ),
      )}
    </LookCard>
  );
}
