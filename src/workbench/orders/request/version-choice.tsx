import type { ReactElement } from 'react';
import type { Design, DesignVersion } from '../../../domain/documents/design.ts';
import { gownTitle } from '../../../language/describe-gown.ts';
import { GownPicture } from '../frozen-gown.tsx';

interface VersionChoiceProps {
  design: Design;
  chosen: DesignVersion;
  onChoose: (versionId: string) => void;
}

export function VersionChoice({ design, chosen, onChoose }: VersionChoiceProps): ReactElement | null {
  if (design.versions.length === 1) return null;
  const numbered = design.versions.map((version, index) => ({ ...version, number: index + 1 }));
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow text-accent">Which version</legend>
      <div className="-mx-1 mt-2 flex gap-2.5 overflow-x-auto p-1">
        {numbered.toReversed().map(({ id, number, front, gown }) => (
          <label
            key={id}
            className="relative w-20 shrink-0 border border-rule bg-card text-center text-xs has-checked:border-ink has-checked:bg-ink has-checked:text-paper"
          >
            <GownPicture picture={front} small />
            <span className="block py-1.5">Version {number}</span>
            <input
              type="radio"
              name="version"
              aria-label={`Version ${number}: ${gownTitle(gown)}`}
              checked={id === chosen.id}
              onChange={() => onChoose(id)}
              className="absolute inset-0 size-full cursor-pointer appearance-none"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
