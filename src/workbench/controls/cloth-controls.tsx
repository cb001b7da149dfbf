import type { ReactElement } from 'react';
import { CATALOGUE } from '../../domain/gown/catalogue.ts';
import { COLOUR_NAMES, COLOURS, colourNamed } from '../../domain/gown/colours.ts';
import { type Colour, FABRICS, type Fabric } from '../../domain/gown/gown.ts';
import { usePriceBook } from '../../local/hooks/use-price-book.ts';
import { Button } from '../../ui/button.tsx';
import { OptionTile } from '../../ui/option-tile.tsx';
import { StoredImage } from '../stored-image.tsx';
import { ControlGroup } from './control-group.tsx';
import type { ControlProps } from './control-props.ts';
import { optionPicture } from './option-picture.ts';

interface TilesProps<Value> {
  name: string;
  chosen: Value | null | undefined;
  onChoose: (value: Value) => void;
}

export function FabricTiles({ name, chosen, onChoose }: TilesProps<Fabric>): ReactElement[] {
  const book = usePriceBook();
  return FABRICS.map((fabric) => (
    <OptionTile
      key={fabric}
      type="radio"
      name={name}
      label={CATALOGUE.fabric[fabric].label}
      title={CATALOGUE.fabric[fabric].description}
      mark={book?.fabrics[fabric].isPremium ? 'Premium' : undefined}
      face={optionPicture(`fabric-${fabric}`)}
      checked={fabric === chosen}
      onChange={() => onChoose(fabric)}
    />
  ));
}

/** The bodice follows the skirt for as long as the two are of one fabric. */
export function GownFabricControl({ gown: { fabrics }, onChange }: ControlProps): ReactElement {
  const isOne = fabrics.bodice === fabrics.skirt;
  return (
    <ControlGroup title={isOne ? 'Whole gown' : 'Skirt'} note={CATALOGUE.fabric[fabrics.skirt].description}>
      <FabricTiles
        name="skirtFabric"
        chosen={fabrics.skirt}
        onChoose={(fabric) =>
          onChange({ choices: { skirtFabric: fabric, ...(isOne && { bodiceFabric: fabric }) } })
        }
      />
    </ControlGroup>
  );
}

export function BodiceFabricControl({ gown: { fabrics }, onChange }: ControlProps): ReactElement {
  return (
    <ControlGroup title="Bodice only" note={CATALOGUE.fabric[fabrics.bodice].description}>
      <FabricTiles
        name="bodiceFabric"
        chosen={fabrics.bodice}
        onChoose={(bodiceFabric) => onChange({ choices: { bodiceFabric } })}
      />
    </ControlGroup>
  );
}

function ColourTiles({ name, chosen, onChoose }: TilesProps<Colour>): ReactElement[] {
  return COLOUR_NAMES.map((each) => (
    <OptionTile
      key={each}
      type="radio"
      name={name}
      label={COLOURS[each].label}
      face={{ hex: COLOURS[each].hex }}
      checked={each === chosen?.name}
      onChange={() => onChoose(colourNamed(each))}
    />
  ));
}

export function ColourControl({ gown, onChange }: ControlProps): ReactElement {
  return (
    <ControlGroup title="Colour" small>
      <ColourTiles
        name="colour"
        chosen={gown.pattern ? null : gown.colour}
        onChoose={(colour) => onChange({ finish: { colour } })}
      />
    </ControlGroup>
  );
}

export function LiningControl({ gown, onChange }: ControlProps): ReactElement {
  return (
    <ControlGroup title="Lining" note="A lining shows through lace and sheer fabrics only." small>
      <OptionTile
        type="radio"
        name="lining"
        label="Matching"
        face={{ hex: gown.colour.hex }}
        checked={!gown.lining}
        onChange={() => onChange({ finish: { lining: undefined } })}
      />
      <ColourTiles
        name="lining"
        chosen={gown.lining}
        onChoose={(lining) => onChange({ finish: { lining } })}
      />
    </ControlGroup>
  );
}

export function PatternControl({ gown, onChange }: ControlProps): ReactElement | null {
  if (!gown.pattern) return null;
  return (
    <div className="flex items-center gap-4 border border-rule bg-card pr-4 text-sm">
      <span className="size-20 shrink-0 overflow-hidden bg-linen">
        <StoredImage hash={gown.pattern} alt="" thumbnail />
      </span>
      <p className="grow">
        Pattern from your photo
        <span className="mt-0.5 block text-xs text-muted">Choosing a colour replaces it.</span>
      </p>
      <Button look="link" onClick={() => onChange({ finish: { pattern: undefined } })}>
        Remove
      </Button>
    </div>
  );
}
