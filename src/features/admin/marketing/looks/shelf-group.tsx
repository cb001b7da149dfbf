import type { ReactElement, ReactNode } from 'react';
import { suitsShelf } from '../../../../content/shelf-rules.ts';
import { everyLook, looksOn } from '../../../../content/spotlights.ts';
import { inForce, type StaffSettings } from '../../../../domain/api/admin-settings.ts';
import { SETTING_FIELDS } from '../../../../domain/api/setting-fields.ts';
import type { Shelf, ShownLook } from '../../../../domain/lookbook.ts';
import { Button } from '../../../../ui/button.tsx';
import { LookImage } from '../../../../workbench/site/look-image.tsx';
import { ResetAction } from '../../settings/reset-action.tsx';
import { Group } from '../../settings/setting-group.tsx';
import { MoveButtons } from '../move-buttons.tsx';
import { moved, useQuickSave } from '../use-quick-save.ts';
import { AddLookAction } from './add-look-action.tsx';
import { DeleteLookAction, RetitleAction } from './look-actions.tsx';

export function ShelfGroup({ shelf, settings }: { shelf: Shelf; settings: StaffSettings }): ReactElement {
  const field = `lookbook.${shelf}` as const;
  const save = useQuickSave(field);
  const ids = inForce(settings, field);
  const titles = inForce(settings, 'lookbook.titles');
  const edits = { [shelf]: ids, titles, added: settings.addedLooks };
  const shown = looksOn(shelf, edits);
  const belongs = ({ category }: ShownLook): boolean =>
    shelf === 'gallery' || (shelf === 'wedding') === (category === 'wedding');
  const hidden = everyLook(edits).filter(
    (look) => !ids.includes(look.id) && suitsShelf(look, shelf) && belongs(look),
  );

  return (
    <Group
      title={SETTING_FIELDS[field].label}
      actions={
        <>
          <ResetAction
            field={field}
            standing={settings.fields[field]}
            backTo="the looks and order that the site began with. Looks added here will be hidden, not deleted"
          />
          <AddLookAction shelf={shelf} />
        </>
      }
    >
      {shown.length === 0 && <p className="text-sm text-muted">No look is shown here.</p>}
      <ol className="border-t border-rule empty:hidden">
        {shown.map((look, index) => (
          <LookRow key={look.id} look={look}>
            {look.gown === null && <AddLookAction shelf={shelf} awaited={look} />}
            <RetitleAction look={look} titles={titles} />
            <Button
              look="link"
              aria-label={`Hide ${look.name}`}
              onClick={() => save((all) => all.filter((id) => id !== look.id))}
            >
              Hide
            </Button>
            <MoveButtons
              name={look.name}
              index={index}
              count={shown.length}
              onMove={(step) => save((all) => moved(all, all.indexOf(look.id), step))}
            />
          </LookRow>
        ))}
      </ol>
      {hidden.length > 0 && <h3 className="eyebrow mt-8 mb-3 text-muted">Not shown</h3>}
      <ul className="border-t border-rule empty:hidden">
        {hidden.map((look) => (
          <LookRow key={look.id} look={look}>
            {look.gown !== undefined && <DeleteLookAction look={look} />}
            <Button
              look="link"
              aria-label={`Show ${look.name}`}
              onClick={() => save((all) => [...new Set([...all, look.id])])}
            >
              Show
            </Button>
          </LookRow>
        ))}
      </ul>
    </Group>
  );
}

function LookRow({ look, children }: { look: ShownLook; children: ReactNode }): ReactElement {
  return (
    <li className="flex items-center gap-4 border-b border-rule py-3">
      {look.gown === null ? (
        <p className="grid h-24 w-16 shrink-0 place-items-center bg-edge/25 text-center text-xs">
          Coming Soon
        </p>
      ) : (
        <LookImage look={look} alt="" sizes="4rem" className="h-24 w-16 shrink-0" />
      )}
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-6">
        <div className="min-w-0 grow basis-56 wrap-anywhere">
          <p className="headline text-xl">{look.name}</p>
          <p className="text-sm text-muted">{look.line}</p>
        </div>
        <div className="flex flex-wrap items-center gap-x-5 *:min-w-11">{children}</div>
      </div>
    </li>
  );
}
