import type { ReactElement } from 'react';
import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import { USUAL_DENSITY, USUAL_TRIM_PLACE } from '../../domain/gown/conventions.ts';
import {
  MAX_TRIMS,
  TRIM_KINDS,
  TRIM_PLACES,
  type Trim,
  type TrimKind,
  type TrimPlace,
} from '../../domain/gown/gown.ts';
import { OptionTile } from '../../ui/option-tile.tsx';
import { Slider } from '../../ui/slider.tsx';
import { ControlGroup } from './control-group.tsx';
import type { ControlProps } from './control-props.ts';
import { optionPicture } from './option-picture.ts';

interface KindProps {
  kind: TrimKind;
  /** All of the gown's, of every kind. */
  trims: readonly Trim[];
  onChange: (trims: Trim[]) => void;
}

function TrimSettings({ kind, trims, onChange }: KindProps): ReactElement | null {
  const own = trims.filter((trim) => trim.kind === kind);
  if (own.length === 0) return null;
  const { label } = CATALOGUE.trim[kind];
  const density = Math.max(...own.map((trim) => trim.density));
  const trimAt = (where: TrimPlace): Trim | undefined => own.find((trim) => trim.where === where);

  function toggle(where: TrimPlace): void {
    const had = trimAt(where);
    onChange(had ? trims.filter((trim) => trim !== had) : [...trims, { kind, where, density }]);
  }

  return (
    <fieldset className="mt-6">
      <legend className="eyebrow mb-2.5 text-accent">{label}</legend>
      {kind !== 'belt' && (
        <div className="flex flex-wrap gap-2">
          {TRIM_PLACES.map((where) => (
            <label
              key={where}
              className="relative flex min-h-11 items-center rounded-full border border-rule bg-card px-4 text-sm hover:border-ink has-checked:border-ink has-checked:bg-ink has-checked:text-paper has-disabled:opacity-45"
            >
              <input
                type="checkbox"
                checked={trimAt(where) !== undefined}
                disabled={!trimAt(where) && trims.length >= MAX_TRIMS}
                onChange={() => toggle(where)}
                className="absolute inset-0 size-full cursor-pointer appearance-none rounded-full"
              />
              {CATALOGUE.trimPlace[where].label}
            </label>
          ))}
        </div>
      )}
      <Slider
        label={kind === 'bow' || kind === 'belt' ? 'Size' : 'Density'}
        value={Math.round(density * 100)}
        valueText={`${Math.round(density * 100)}%`}
        min={10}
        max={100}
        step={5}
        onChange={(percent) =>
          onChange(trims.map((trim) => (trim.kind === kind ? { ...trim, density: percent / 100 } : trim)))
        }
      />
    </fieldset>
  );
}

export function TrimControl({ gown: { trims }, onChange }: ControlProps): ReactElement {
  const isFull = trims.length >= MAX_TRIMS;
  const has = (kind: TrimKind): boolean => trims.some((trim) => trim.kind === kind);
  const set = (next: Trim[]): void => onChange({ finish: { trims: next } });

  function toggle(kind: TrimKind): void {
    if (has(kind)) set(trims.filter((trim) => trim.kind !== kind));
    else if (!isFull) set([...trims, { kind, where: USUAL_TRIM_PLACE[kind], density: USUAL_DENSITY }]);
  }

  const note = isFull
    ? `A gown holds ${MAX_TRIMS} trims at most. Take one off to add another.`
    : 'Choose any, then set where each goes and how much of it.';
  return (
    <div>
      <ControlGroup title="Trims" note={note}>
        {TRIM_KINDS.map((kind) => (
          <OptionTile
            key={kind}
            type="checkbox"
            label={CATALOGUE.trim[kind].label}
            title={CATALOGUE.trim[kind].description}
            face={optionPicture(`trim-${kind}`)}
            checked={has(kind)}
            onChange={() => toggle(kind)}
          />
        ))}
      </ControlGroup>
      {TRIM_KINDS.map((kind) => (
        <TrimSettings key={kind} kind={kind} trims={trims} onChange={set} />
      ))}
    </div>
  );
}
