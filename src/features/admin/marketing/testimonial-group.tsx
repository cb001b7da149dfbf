import type { ReactElement } from 'react';
import { inForce, type StaffSettings } from '../../../domain/api/admin-settings.ts';
import { sameJson } from '../../../domain/sync/same-json.ts';
import { countOf } from '../../../ui/format.ts';
import { Badge } from '../../../workbench/admin/cells.tsx';
import { ResetAction } from '../settings/reset-action.tsx';
import { Group } from '../settings/setting-group.tsx';
import { MoveButtons } from './move-buttons.tsx';
import { RemoveTestimonial, TestimonialAction } from './testimonial-actions.tsx';
import { moved, useQuickSave } from './use-quick-save.ts';

export function TestimonialGroup({ settings }: { settings: StaffSettings }): ReactElement {
  const list = inForce(settings, 'testimonials');
  const save = useQuickSave('testimonials');
  return (
    <Group
      title="Testimonials"
      about="A sample is marked as one on the site, and kept from search engines, until you replace it."
      actions={
        <>
          <ResetAction
            field="testimonials"
            standing={settings.fields.testimonials}
            backTo="those the site began with, and the ones added here will be lost"
          />
          <TestimonialAction list={list} />
        </>
      }
    >
      {list.length === 0 && <p className="text-sm text-muted">There are none, so the site shows none.</p>}
      <ol className="border-t border-rule empty:hidden">
        {list.map((testimonial, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an open dialog must outlast a colleague's change to its row
          <li key={index} className="flex flex-wrap items-center gap-x-6 border-b border-rule py-3">
            <div className="min-w-0 grow basis-72 wrap-anywhere">
              <p className="headline text-xl italic">“{testimonial.quote}”</p>
              <p className="mt-1.5 text-sm text-muted">
                {testimonial.attribution} · {countOf(testimonial.rating, 'star')}{' '}
                {testimonial.sample && <Badge>Sample</Badge>}
              </p>
            </div>
            <div className="flex items-center gap-5 *:min-w-11">
              <TestimonialAction list={list} index={index} />
              <RemoveTestimonial list={list} index={index} />
              <MoveButtons
                name={`testimonial ${index + 1}`}
                index={index}
                count={list.length}
                onMove={(step) =>
                  save((all) =>
                    moved(
                      all,
                      all.findIndex((each) => sameJson(each, testimonial)),
                      step,
                    ),
                  )
                }
              />
            </div>
          </li>
        ))}
      </ol>
    </Group>
  );
}
