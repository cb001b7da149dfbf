import type { ReactElement } from 'react';
import { normaliseCode } from '../../../domain/api/admin-promos.ts';
import { inForce, type StaffSettings } from '../../../domain/api/admin-settings.ts';
import { Notice } from '../../../ui/notice.tsx';
import { oneInput, type SettingForm } from '../settings/setting-form.ts';
import { Group, SettingRows } from '../settings/setting-group.tsx';

const FORMS: SettingForm[] = [
  oneInput(
    'announcement',
    "The bar above every public page. {code} and {discount} stand for the advertised code's. Put • between its parts, or leave it empty for no bar.",
  ),
  oneInput(
    'claims.promoCode',
    'Which promo code {code} and {discount} stand for. The one before ends, unless staff made or edited it.',
    { read: normaliseCode },
  ),
];

export function AnnouncementGroup({ settings }: { settings: StaffSettings }): ReactElement {
  const { announced } = settings;
  return (
    <Group title="Announcement">
      <SettingRows forms={FORMS} settings={settings} />
      {announced !== inForce(settings, 'announcement') && (
        <Notice tone="note" title="It names a code that cannot be used today" className="mt-4">
          {announced ? `So visitors see only “${announced}”.` : 'So visitors see no announcement.'}
        </Notice>
      )}
    </Group>
  );
}
