import { Download, ImageUpscale } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Design } from '../../domain/documents/design.ts';
import type { View } from '../../domain/picture.ts';
import { PLANS } from '../../domain/plans.ts';
import { useAllowance } from '../../local/hooks/use-allowance.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { IconAction, type IconActionLook } from '../../ui/icon-action.tsx';
import { Menu, MenuItem, MenuLabel } from '../../ui/menu.tsx';
import { HI_RES, HI_RES_SIZES, offersSize } from '../allowance/hi-res.ts';
import { useChosenFinish } from '../photoreal/finished-pictures.ts';
import type { ExportSize } from './design-file.ts';
import { downloadDesign } from './download-design.ts';

interface DownloadButtonProps extends IconActionLook {
  store: LocalStore;
  design: Design;
  view: View;
}

/** Two buttons: one saves the picture as it is, and the other offers the larger sizes. */
export function DownloadButton({ store, design, view, ...look }: DownloadButtonProps): ReactElement {
  const [saving, setSaving] = useState<ExportSize | null>(null);
  const { plan, limits, left } = useAllowance();
  const isPhotoreal = Boolean(useChosenFinish(store, design)?.[view]);

  async function save(size: ExportSize): Promise<void> {
    setSaving(size);
    await downloadDesign(store, design, view, size);
    setSaving((now) => (now === size ? null : now));
  }

  const isDrawing = saving !== null && saving !== 'standard';
  const exportsLeft = left['hi-res-export'];
  return (
    <>
      <IconAction
        icon={Download}
        label="Download"
        busy={saving === 'standard'}
        onClick={() => save('standard')}
        {...look}
      />
      <Menu trigger={<IconAction icon={ImageUpscale} label="Hi-res" busy={isDrawing} {...look} />}>
        <MenuLabel>
          <span className="block font-display text-xl">Hi-res export</span>
          <span className="block text-xs text-muted">
            {isPhotoreal ? 'The exact gown, drawn' : 'Drawn'} afresh at full size.
            {limits['hi-res-export'] !== 0 &&
              Number.isFinite(exportsLeft) &&
              ` ${exportsLeft} left this month.`}
          </span>
        </MenuLabel>
        {HI_RES_SIZES.map((size) => (
          <MenuItem key={size} disabled={isDrawing} onSelect={() => save(size)}>
            {HI_RES[size].label}, {HI_RES[size].longSide} px
            {!offersSize(plan, size) && (size !== 'hd' || limits['hi-res-export'] === 0) && (
              <span className="eyebrow ml-auto pl-6 text-accent">{PLANS[HI_RES[size].from].label}</span>
            )}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
