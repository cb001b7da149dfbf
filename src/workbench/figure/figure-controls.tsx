import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { FIGURE_HEIGHT_CM, FIGURE_US_SIZE, type Figure, SKIN_TONES } from '../../domain/figure.ts';
import { Slider } from '../../ui/slider.tsx';
import { useMeasurementSheet } from '../measurements/use-measurement-sheet.ts';
import { feetAndInches, fromInches, toInches } from './height.ts';

const UNITS = ['cm', 'ft'] as const;
const UK_SIZE_OFFSET = 4;
const EU_SIZE_OFFSET = 32;

/** A radio button that covers its label unseen, so the label is what she sees and the browser does the keys. */
const COVERING_RADIO = 'absolute inset-0 size-full cursor-pointer appearance-none';

interface FigureControlsProps {
  figure: Figure;
  onChange: (figure: Figure) => void;
}

export function FigureControls({ figure, onChange }: FigureControlsProps): ReactElement {
  const { height, bust, waist, hip } = useMeasurementSheet()?.values ?? {};
  return (
    <div className="space-y-3">
      {(height || bust || waist || hip) && (
        <p className="text-sm text-muted">
          She is drawn to{' '}
          <Link to="/dashboard/measurements" className="underline underline-offset-4">
            the measurements you confirmed
          </Link>
          .
        </p>
      )}
      {!height && (
        <HeightSlider heightCm={figure.heightCm} onChange={(heightCm) => onChange({ ...figure, heightCm })} />
      )}
      {!(bust && waist && hip) && (
        <Slider
          label="Size"
          value={figure.usSize}
          valueText={`US ${figure.usSize}`}
          {...FIGURE_US_SIZE}
          step={2}
          onChange={(usSize) => onChange({ ...figure, usSize })}
          aside={
            <span className="text-xs text-muted">
              UK {figure.usSize + UK_SIZE_OFFSET} · EU {figure.usSize + EU_SIZE_OFFSET}
            </span>
          }
        />
      )}
      <fieldset>
        <legend className="eyebrow py-3 text-muted">Skin tone</legend>
        <div className="grid grid-cols-8">
          {SKIN_TONES.map(({ label, hex }) => (
            <label key={hex} title={label} className="relative grid h-11 place-items-center">
              <input
                type="radio"
                name="skin-tone"
                aria-label={label}
                checked={figure.skinHex === hex}
                onChange={() => onChange({ ...figure, skinHex: hex })}
                className={clsx(COVERING_RADIO, 'peer')}
              />
              <span
                style={{ backgroundColor: hex }}
                className="size-8 rounded-full ring-ink ring-offset-2 ring-offset-paper forced-color-adjust-none peer-checked:ring-2 md:size-9"
              />
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}

function HeightSlider(props: { heightCm: number; onChange: (heightCm: number) => void }): ReactElement {
  const { heightCm, onChange } = props;
  const [unit, setUnit] = useState<(typeof UNITS)[number]>(navigator.language === 'en-US' ? 'ft' : 'cm');
  const scale =
    unit === 'cm'
      ? { ...FIGURE_HEIGHT_CM, value: heightCm, valueText: `${heightCm} cm`, onChange }
      : {
          min: toInches(FIGURE_HEIGHT_CM.min),
          max: toInches(FIGURE_HEIGHT_CM.max),
          value: toInches(heightCm),
          valueText: feetAndInches(heightCm),
          onChange: (inches: number) => onChange(fromInches(inches)),
        };
  const units = (
    <fieldset aria-label="Height unit" className="flex">
      {UNITS.map((each) => (
        <label
          key={each}
          className="relative grid size-11 place-items-center text-sm text-muted underline-offset-[6px] has-checked:font-medium has-checked:text-ink has-checked:underline"
        >
          <input
            type="radio"
            name="height-unit"
            checked={unit === each}
            onChange={() => setUnit(each)}
            className={COVERING_RADIO}
          />
          {each}
        </label>
      ))}
    </fieldset>
  );
  return <Slider label="Height" {...scale} aside={units} />;
}
