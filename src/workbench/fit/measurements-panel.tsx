import { clsx } from 'clsx';
import { type ReactElement, useId, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { Segmented } from '../segmented.tsx';
import { MEASURE_NAMES, MEASURES, type Measure } from './measurements.ts';
import type { MeasurementsForm } from './use-measurements.ts';

const UNITS = [
  { value: 'cm', label: 'cm' },
  { value: 'in', label: 'inches' },
] as const;

const MAX_LENGTH = 24;

function MeasureField({ form, measure }: { form: MeasurementsForm; measure: Measure }): ReactElement {
  const remarkId = useId();
  // Half a number is no mistake.
  const [isTyping, setTyping] = useState(false);
  const { label, examples } = MEASURES[measure];
  const { fault, doubt, suggestion } = isTyping ? {} : form.verdicts[measure];
  return (
    <div>
      <TextField
        label={label}
        value={form.texts[measure]}
        placeholder={`e.g. ${examples[form.unit]}`}
        // Feet, inches and fractions need keys that a number pad lacks.
        inputMode={form.unit === 'cm' ? 'decimal' : 'text'}
        autoComplete="off"
        maxLength={MAX_LENGTH}
        aria-invalid={fault !== undefined}
        aria-describedby={remarkId}
        onChange={(event) => {
          setTyping(true);
          form.type(measure, event.target.value);
        }}
        onBlur={() => setTyping(false)}
        onKeyDown={(event) => event.key === 'Enter' && setTyping(false)}
      />
      <p
        id={remarkId}
        aria-live="polite"
        className={clsx('text-xs not-empty:mt-1.5', fault ? 'text-alert' : 'text-accent')}
      >
        {fault ?? doubt}
      </p>
      {suggestion && (
        <Button look="link" onClick={() => form.type(measure, suggestion)}>
          Did you mean {suggestion}?
        </Button>
      )}
    </div>
  );
}

export function MeasurementsPanel({ form }: { form: MeasurementsForm }): ReactElement {
  return (
    <>
      <div className="flex items-center justify-between gap-4">
        <p className="text-sm text-muted">Give any that you know. They stay private.</p>
        <Segmented
          label="Unit"
          options={UNITS}
          value={form.unit}
          onChange={form.changeUnit}
          className="shrink-0"
        />
      </div>
      <div className="grid grid-cols-2 gap-x-3 gap-y-2 md:gap-y-4">
        {MEASURE_NAMES.map((measure) => (
          <MeasureField key={measure} form={form} measure={measure} />
        ))}
      </div>
    </>
  );
}
