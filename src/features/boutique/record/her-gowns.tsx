import { Link } from '@tanstack/react-router';
import { Heart } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { houseStyleSchema } from '../../../domain/boutique/house-style.ts';
import { currentVersion, type Design, MAX_TITLE_LENGTH } from '../../../domain/documents/design.ts';
import { gownTitle } from '../../../language/describe-gown.ts';
import { validate } from '../../../local/api/validate.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { QuoteLink } from '../../../workbench/allowance/quote-link.tsx';
import { DesignPicture } from '../../../workbench/design-picture.tsx';
import { designTitle } from '../../../workbench/design-title.ts';
import { type FormFields, RequestForm } from '../../../workbench/forms/request-form.tsx';
import { Section } from '../section.tsx';

export function HerGowns({ shop, designs }: { shop: ShopStore; designs: readonly Design[] }): ReactElement {
  const [saving, setSaving] = useState<Design>();
  return (
    <Section title="Gowns">
      {designs.length === 0 && <p className="text-sm text-muted">The gowns she tries on will be here.</p>}
      <ul className="grid grid-cols-2 gap-x-6 gap-y-8 md:grid-cols-3">
        {designs.map((design) => (
          <li key={design.id} className="grid content-start justify-items-start">
            <Link to="/design-results" search={{ design: design.id }} className="group block w-full">
              <DesignPicture design={design} />
              <span className="headline mt-3 block text-xl wrap-anywhere group-hover:text-accent">
                {designTitle(design)}
                {design.favourite && (
                  <Heart
                    role="img"
                    aria-label="Favorite"
                    className="ml-2 inline size-4 fill-current text-accent"
                  />
                )}
              </span>
            </Link>
            <QuoteLink design={design} label="Ask for a quote" className={buttonClass('link')} />
            <Button look="link" aria-haspopup="dialog" onClick={() => setSaving(design)}>
              Save as a house style
            </Button>
          </li>
        ))}
      </ul>
      {saving && <SaveStyleDialog shop={shop} design={saving} onClose={() => setSaving(undefined)} />}
    </Section>
  );
}

function SaveStyleDialog({
  shop,
  design,
  onClose,
}: {
  shop: ShopStore;
  design: Design;
  onClose: () => void;
}): ReactElement {
  const { gown } = currentVersion(design);

  async function save(fields: FormFields): Promise<void> {
    const { name } = await shop.saveStyle(validate(houseStyleSchema.shape.name, fields.name), gown);
    toast.success(`${name} is now a house style`);
    onClose();
  }

  const pattern = gown.pattern ? ' Its pattern came from one of her pictures, and is left out too.' : '';
  return (
    <Dialog
      title="Save as a house style"
      description={`Any client can then try it on. Only the gown is saved, without her photo, words or measurements.${pattern}`}
      onClose={onClose}
    >
      <RequestForm action="Save style" failed="It wasn't saved" onSubmit={save} className="mt-6">
        {/* Not her own name for it, which may have her name in it. */}
        <TextField
          label="Name of the style"
          name="name"
          data-autofocus
          maxLength={MAX_TITLE_LENGTH}
          defaultValue={gownTitle(gown)}
        />
      </RequestForm>
    </Dialog>
  );
}
