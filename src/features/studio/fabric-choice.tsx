import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Fabric } from '../../domain/gown/gown.ts';
import { FABRIC_OPTIONS } from '../../domain/gown/options/fabrics.ts';
import { Button } from '../../ui/button.tsx';
import { FabricTiles } from '../../workbench/controls/cloth-controls.tsx';

interface FabricChoiceProps {
  fabric: Fabric | null;
  onChange: (fabric: Fabric | null) => void;
}

export function FabricChoice({ fabric, onChange }: FabricChoiceProps): ReactElement {
  return (
    <details className="group/fabric border-y border-rule">
      <summary className="flex min-h-12 cursor-pointer list-none items-center gap-3 text-sm [&::-webkit-details-marker]:hidden">
        <span className="eyebrow mr-auto text-muted">Fabric</span>
        {fabric ? FABRIC_OPTIONS[fabric].label : <span className="text-muted">Choose one, if you like</span>}
        <ChevronDown aria-hidden className="size-4 transition-transform group-open/fabric:rotate-180" />
      </summary>
      <fieldset aria-label="Fabric" className="grid grid-cols-4 gap-x-2.5 gap-y-3 pt-1 pb-3 lg:grid-cols-6">
        <FabricTiles name="fabric" chosen={fabric} onChoose={onChange} />
      </fieldset>
      {fabric && (
        <p className="flex items-center justify-between gap-4 text-xs text-muted">
          {FABRIC_OPTIONS[fabric].description}
          <Button look="link" onClick={() => onChange(null)} className="shrink-0 text-ink">
            No preference
          </Button>
        </p>
      )}
    </details>
  );
}
