import type { ReactElement } from 'react';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useAddress } from '../../../workbench/admin/use-address.ts';
import { Segmented } from '../../../workbench/segmented.tsx';
import { useSettings } from '../settings/use-settings.ts';
import { AnnouncementGroup } from './announcement-group.tsx';
import { ShelfGroup } from './looks/shelf-group.tsx';
import { PromoList } from './promo-list.tsx';
import { TestimonialGroup } from './testimonial-group.tsx';

const VIEWS = [
  { value: 'offers', label: 'Offers' },
  { value: 'testimonials', label: 'Testimonials' },
  { value: 'spotlights', label: 'Spotlights' },
  { value: 'gallery', label: 'Gallery' },
] as const;

export function MarketingScreen(): ReactElement {
  const address = useAddress();
  const view = (VIEWS.find(({ value }) => value === address.params.view) ?? VIEWS[0]).value;
  return (
    <>
      <PageHeading title="Marketing" />
      <Segmented
        label="What to edit"
        options={VIEWS}
        value={view}
        onChange={(next) => address.push({ view: next, open: undefined })}
        className="mb-10 max-w-lg overflow-x-auto"
      />
      <Loaded query={useSettings()}>
        {(settings) =>
          ({
            offers: (
              <>
                <AnnouncementGroup settings={settings} />
                <PromoList />
              </>
            ),
            testimonials: <TestimonialGroup settings={settings} />,
            spotlights: (
              <>
                <ShelfGroup shelf="wedding" settings={settings} />
                <ShelfGroup shelf="evening" settings={settings} />
              </>
            ),
            gallery: <ShelfGroup shelf="gallery" settings={settings} />,
          })[view]
        }
      </Loaded>
    </>
  );
}
