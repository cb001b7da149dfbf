import { Slider as RadixSlider } from 'radix-ui';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SliderProps {
  label: string;
  value: number;
  /** The value as she reads it, with its unit. */
  valueText: string;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
  /** Shown beside the value. */
  aside?: ReactNode;
}

export function Slider({ label, value, valueText, onChange, aside, ...range }: SliderProps): ReactElement {
  const labelId = useId();
  return (
    <div>
      <div className="flex min-h-11 items-center gap-4">
        <span id={labelId} className="eyebrow text-muted">
          {label}
        </span>
        <span className="headline mr-auto text-2xl">{valueText}</span>
        {aside}
      </div>
      <RadixSlider.Root
        value={[value]}
        onValueChange={([next = value]) => onChange(next)}
        className="relative flex h-11 cursor-pointer touch-none items-center select-none"
        {...range}
      >
        <RadixSlider.Track className="relative h-px grow bg-edge">
          <RadixSlider.Range className="absolute -inset-y-px bg-ink" />
        </RadixSlider.Track>
        <RadixSlider.Thumb
          aria-labelledby={labelId}
          aria-valuetext={valueText}
          className="block size-6 rounded-full border-2 border-ink bg-card"
        />
      </RadixSlider.Root>
    </div>
  );
}
