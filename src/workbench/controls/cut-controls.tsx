import type { ReactElement } from 'react';
import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import { toChoices } from '../../domain/gown/choices.ts';
import { MAX_TRAIN_CM, MAX_VEIL_CM } from '../../domain/gown/gown.ts';
import { nearestLength, TRAIN_LENGTHS, VEIL_LENGTHS } from '../../domain/gown/lengths.ts';
import type { Option } from '../../domain/gown/option.ts';
import { fullnessWord } from '../../language/describe-detail.ts';
import { OptionTile, type TileFace } from '../../ui/option-tile.tsx';
import { Slider } from '../../ui/slider.tsx';
import { ControlGroup } from './control-group.tsx';
import type { ControlProps } from './control-props.ts';
import { optionPicture } from './option-picture.ts';

type Pictured = Exclude<keyof typeof CATALOGUE, 'fabric' | 'trim' | 'trimPlace'>;

/** A gown with no cape or gloves is pictured by one that has none. */
const STAND_INS: Record<string, string> = { 'cape-none': 'veil-none', 'gloves-none': 'sleeve-length-none' };

function faceOf(field: Pictured, value: string): TileFace {
  if (field === 'category') return { picture: `/images/category-${value}.webp` };
  const name = `${field.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}-${value}`;
  return optionPicture(STAND_INS[name] ?? name);
}

export function OptionControl(props: ControlProps & { field: Pictured; title: string }): ReactElement {
  const { gown, onChange, field, title } = props;
  const options: Readonly<Record<string, Option>> = CATALOGUE[field];
  const chosen = toChoices(gown)[field];
  return (
    <ControlGroup title={title} note={options[chosen]?.description}>
      {Object.entries(options).map(([value, { label, description }]) => (
        <OptionTile
          key={value}
          type="radio"
          name={field}
          label={label}
          title={description}
          face={faceOf(field, value)}
          checked={value === chosen}
          onChange={() => onChange({ choices: { [field]: value } })}
        />
      ))}
    </ControlGroup>
  );
}

const EXTRAS = {
  sheerSleeves: { label: 'Sheer sleeves', picture: 'sheer-sleeves', note: 'Your arms show through them.' },
  overskirt: { label: 'Overskirt', picture: 'overskirt', note: 'A second, fuller skirt that comes off.' },
  pockets: { label: 'Pockets', picture: 'pockets', note: 'Hidden in the side seams.' },
  headscarf: {
    label: 'Headscarf',
    picture: 'headscarf',
    note: 'Covers your hair and neck, to match the gown.',
  },
} as const;

export function ExtraControl({
  gown,
  onChange,
  field,
}: ControlProps & { field: keyof typeof EXTRAS }): ReactElement {
  const { label, picture, note } = EXTRAS[field];
  return (
    <label className="flex cursor-pointer items-center gap-4 border border-rule bg-card pr-4 text-sm has-checked:border-ink">
      <img
        src={optionPicture(`extra-${picture}`).picture}
        alt=""
        loading="lazy"
        className="size-20 bg-linen"
      />
      <span className="grow">
        {label} <span className="mt-0.5 block text-xs text-muted">{note}</span>
      </span>
      <input
        type="checkbox"
        checked={toChoices(gown)[field]}
        onChange={({ target }) => onChange({ choices: { [field]: target.checked } })}
        className="size-5 shrink-0"
      />
    </label>
  );
}

const LENGTHS = {
  trainCm: {
    title: 'Train',
    names: TRAIN_LENGTHS,
    pictured: ['Sweep', 'Chapel', 'Cathedral'],
    max: MAX_TRAIN_CM,
  },
  veilCm: {
    title: 'Veil',
    names: VEIL_LENGTHS,
    pictured: ['Elbow', 'Fingertip', 'Cathedral'],
    max: MAX_VEIL_CM,
  },
};

export function LengthControl({
  gown,
  onChange,
  field,
}: ControlProps & { field: keyof typeof LENGTHS }): ReactElement {
  const { title, names, pictured, max } = LENGTHS[field];
  const length = gown[field];
  const name = length > 0 ? nearestLength(names, length).label : 'None';
  const set = (cm: number): void => onChange({ choices: { [field]: cm } });
  return (
    <div className="space-y-2">
      <ControlGroup title={title}>
        {[{ label: 'None', cm: 0 }, ...names.filter(({ label }) => pictured.includes(label))].map(
          ({ label, cm }) => (
            <OptionTile
              key={label}
              type="radio"
              name={field}
              label={label}
              face={optionPicture(`${title}-${label}`.toLowerCase())}
              checked={label === name}
              onChange={() => set(cm)}
            />
          ),
        )}
      </ControlGroup>
      <Slider
        label={`${title} length`}
        value={length}
        valueText={length > 0 ? `${name}, ${length} cm` : name}
        min={0}
        max={max}
        step={5}
        onChange={set}
      />
    </div>
  );
}

export function FullnessControl({ gown, onChange }: ControlProps): ReactElement {
  return (
    <Slider
      label="Fullness"
      value={Math.round(gown.skirt.fullness * 100)}
      valueText={fullnessWord(gown.skirt.fullness)}
      min={0}
      max={100}
      step={5}
      onChange={(percent) => onChange({ choices: { fullness: percent / 100 } })}
    />
  );
}
