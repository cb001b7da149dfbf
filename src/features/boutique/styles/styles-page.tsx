import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useMemo } from 'react';
import { toast } from 'sonner';
import type { HouseStyle } from '../../../domain/boutique/house-style.ts';
import { describeGown } from '../../../language/describe-gown.ts';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import { useClient, useTablet } from '../../../local/hooks/use-shop.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button } from '../../../ui/button.tsx';
import { GownSketch } from '../../../ui/gown-sketch.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { PageLoading } from '../../../ui/spinner.tsx';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { attempt } from '../../../workbench/attempt.ts';
import { beginWithGown } from '../../../workbench/begin-draft.ts';
import { StyleDrawing } from './style-drawing.tsx';

export function StylesPage({ shop }: { shop: ShopStore }): ReactElement {
  usePageTitle('House Styles');
  const navigate = useNavigate();
  const styles = useLatest(useMemo(() => shop.styles.watchList(), [shop]));
  const client = useClient();
  const isStaff = useTablet().access === 'staff';
  if (!styles) return <PageLoading />;

  async function tryOn({ gown }: HouseStyle): Promise<void> {
    await beginWithGown(gown);
    await navigate({ to: '/design' });
  }

  async function remove({ id, name, gown }: HouseStyle): Promise<void> {
    await shop.styles.remove(id);
    toast(`${name} was removed`, {
      action: { label: 'Undo', onClick: () => attempt(shop.saveStyle(name, gown)) },
    });
  }

  const forStaff = client ? `Try one on ${client.name}.` : 'Open a client to try one on her.';
  const lead = isStaff
    ? `${forStaff} To add a style, save a gown from any client's page.`
    : 'Our own gowns. Try one on, and it is yours to change.';
  return (
    <>
      <PageHeading title="House Styles" lead={lead} />
      {styles.length === 0 && (
        <div className="m-auto grid justify-items-center gap-6 text-muted">
          <GownSketch className="h-48 text-accent" />
          <p>There are no house styles yet.</p>
        </div>
      )}
      <ul className="grid gap-x-7 gap-y-12 sm:grid-cols-2 md:grid-cols-3 lg:grid-cols-4">
        {styles.map((style) => (
          <li key={style.id} className="flex flex-col">
            <StyleDrawing gown={style.gown} />
            <h2 className="headline mt-3.5 text-2xl wrap-anywhere">{style.name}</h2>
            <p className="mt-1.5 mb-auto line-clamp-3 text-xs leading-relaxed text-muted">
              {describeGown(style.gown)}
            </p>
            <div className="mt-3 flex items-center gap-5">
              {client && (
                <Button
                  look="outline"
                  aria-label={`Try on ${style.name}`}
                  onClick={() => attempt(tryOn(style))}
                  className="grow"
                >
                  Try on
                </Button>
              )}
              {isStaff && (
                <Button
                  look="link"
                  aria-label={`Remove ${style.name}`}
                  onClick={() => attempt(remove(style))}
                >
                  Remove
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
