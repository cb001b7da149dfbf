import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { MeasurementName } from '../../domain/measurements/list.ts';
import { HowToDrawing } from './how-to/how-to-drawing.tsx';
import { INSTRUCTIONS } from './how-to/instructions.ts';
import { NumberField, type NumberFieldProps } from './number-field.tsx';

export const GROUPS: readonly { title: string; names: readonly MeasurementName[] }[] = [
  { title: 'The essentials', names: ['height', 'bust', 'waist', 'hip', 'hollowToFloor', 'heelHeight'] },
  {
    title: 'Bodice',
    names: ['upperBust', 'underbust', 'shoulderToApex', 'apexToApex', 'frontWaistLength', 'napeToWaist'],
  },
  { title: 'Shoulders and neck', names: ['shoulderWidth', 'acrossFront', 'acrossBack', 'neck'] },
  {
    title: 'Skirt',
    names: [
      'highHip',
      'waistToHip',
      'waistToKnee',
      'waistToFloor',
      'hollowToHem',
      'thighsTogether',
      'kneesTogether',
    ],
  },
  { title: 'Sleeves', names: ['armhole', 'upperArm', 'elbow', 'wrist', 'armLength'] },
  { title: 'Trousers', names: ['inseam', 'rise'] },
];

interface MeasurementGroupProps extends Omit<NumberFieldProps, 'name'> {
  title: string;
  names: readonly MeasurementName[];
  startsOpen: boolean;
}

export function MeasurementGroup({
  title,
  names,
  startsOpen,
  ...field
}: MeasurementGroupProps): ReactElement {
  const { values, fields } = field.sitting;
  const [isOpenAtFirst] = useState(startsOpen || names.some((name) => fields[name]));
  const taken = names.filter((name) => values[name] !== undefined);
  return (
    <details open={isOpenAtFirst} className="group border-t border-rule">
      <summary className="flex min-h-16 cursor-pointer list-none items-center gap-4 [&::-webkit-details-marker]:hidden">
        <span className="headline grow text-3xl">{title}</span>
        <span className="eyebrow whitespace-nowrap text-muted">
          {taken.length} of {names.length}
        </span>
        <ChevronDown aria-hidden strokeWidth={1.4} className="size-5 shrink-0 group-open:rotate-180" />
      </summary>
      <div className="grid gap-x-8 gap-y-7 pt-2 pb-9 @2xl:grid-cols-2 @6xl:grid-cols-3">
        {names.map((name) => (
          <div key={name} className="flex items-start gap-4">
            <HowToDrawing name={name} className="w-28 shrink-0 @sm:w-36" />
            <NumberField name={name} help={INSTRUCTIONS[name]} {...field} />
          </div>
        ))}
      </div>
    </details>
  );
}
