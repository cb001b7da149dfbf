import { type ReactElement, useState } from 'react';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { countOf } from '../../../ui/format.ts';
import { attempt } from '../../../workbench/attempt.ts';
import { SelectField } from '../../../workbench/forms/field.tsx';

const DAYS = [1, 7, 30, 90, 180, 365];
const UNTIL_DELETED = 'until-deleted';

export function PhotoKeeping({
  shop,
  photoDays,
}: {
  shop: ShopStore;
  photoDays: number | null;
}): ReactElement {
  // A shorter time erases photos, so it is asked about first.
  const [shorter, setShorter] = useState<number>();
  const close = (): void => setShorter(undefined);
  const spans = [...DAYS, photoDays ?? []]
    .flat()
    .map((days) => [days, `${countOf(days, 'day')} after her last visit`]);

  function keepFor(days: number | null): void {
    attempt(shop.setPreferences({ photoDays: days }));
    close();
  }

  function choose(value: string): void {
    const days = value === UNTIL_DELETED ? null : Number(value);
    if (days !== null && days < (photoDays ?? Number.POSITIVE_INFINITY)) setShorter(days);
    else keepFor(days);
  }

  return (
    <>
      <SelectField
        label="Keep them for"
        choices={{ ...Object.fromEntries(spans), [UNTIL_DELETED]: 'As long as she is a client' }}
        value={photoDays ?? UNTIL_DELETED}
        onChange={({ target }) => choose(target.value)}
      />
      <p className="mt-3 text-sm leading-relaxed text-muted">
        They leave the tablet when her appointment ends, and are kept on the server for her next. Once they
        are erased, her gowns stay, drawn on a figure.
      </p>
      {shorter !== undefined && (
        <Dialog
          title={`Keep photos for ${countOf(shorter, 'day')}?`}
          description="The photos of every client whose last visit was longer ago will be erased for good."
          onClose={close}
          actions={
            <>
              <Button onClick={() => keepFor(shorter)}>Shorten it</Button>
              <Button look="outline" onClick={close}>
                Leave it
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
