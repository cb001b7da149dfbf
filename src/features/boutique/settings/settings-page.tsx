import { Link } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { PageLoading } from '../../../ui/spinner.tsx';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { attempt } from '../../../workbench/attempt.ts';
import { SelectField } from '../../../workbench/forms/field.tsx';
import { Section } from '../section.tsx';
import { ChangePinDialog } from './change-pin-dialog.tsx';
import { PhotoKeeping } from './photo-keeping.tsx';

const IDLE_MINUTES = [1, 2, 5, 10, 15, 30, 60];

interface SettingsPageProps {
  shop: ShopStore;
  /** How much of the studio is on this tablet. */
  offline: ReactNode;
  /** The devices signed in to the shop's account. */
  tablets: ReactNode;
}

export function SettingsPage({ shop, offline, tablets }: SettingsPageProps): ReactElement {
  usePageTitle('Shop Settings');
  const preferences = useLatest(useMemo(() => shop.watchPreferences(), [shop]));
  const [isChangingPin, setChangingPin] = useState(false);
  if (!preferences) return <PageLoading />;
  const { idleMinutes, photoDays } = preferences;
  return (
    <>
      <PageHeading
        title="Settings"
        lead="They hold for all of the shop's tablets."
        actions={
          <Link to="/account" className={buttonClass('outline')}>
            Account and sign-out
          </Link>
        }
      />
      <div className="grid items-start gap-x-14 gap-y-10 lg:grid-cols-2">
        <Section title="The lock">
          <SelectField
            label="Lock an untouched tablet after"
            choices={Object.fromEntries(
              [...IDLE_MINUTES, idleMinutes].map((each) => [each, countOf(each, 'minute')]),
            )}
            value={idleMinutes}
            onChange={({ target }) => attempt(shop.setPreferences({ idleMinutes: Number(target.value) }))}
          />
          <Button look="link" aria-haspopup="dialog" onClick={() => setChangingPin(true)} className="mt-2">
            Change the PIN
          </Button>
        </Section>
        <Section title="Clients' photos">
          <PhotoKeeping shop={shop} photoDays={photoDays} />
        </Section>
        <div className="*:mt-0 *:pt-6">{tablets}</div>
        <Section title="Without Wi-Fi">
          <div className="text-sm leading-relaxed">{offline}</div>
        </Section>
      </div>
      {isChangingPin && <ChangePinDialog shop={shop} onClose={() => setChangingPin(false)} />}
    </>
  );
}
