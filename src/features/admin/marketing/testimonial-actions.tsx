import type { ReactElement } from 'react';
import { checkSetting } from '../../../domain/api/setting-fields.ts';
import type { Testimonial } from '../../../domain/site-settings.ts';
import { sameJson } from '../../../domain/sync/same-json.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField, MessageField, SelectField } from '../../../workbench/forms/field.tsx';
import { useSeen } from '../settings/use-seen.ts';
import { changeSite } from '../settings/use-settings.ts';

const RATINGS = { 1: '1 star', 2: '2 stars', 3: '3 stars', 4: '4 stars', 5: '5 stars' };
const LABELS: Record<string, string> = { quote: 'Her words', attribution: 'Her name' };

type Typed = Record<'seen' | 'quote' | 'attribution' | 'rating', string>;

const field = 'testimonials';

/** The page sets its own quotation marks around them. */
function fromTyped({ quote, attribution, rating }: Typed): Testimonial {
  const words = quote.trim().replace(/^["“]([^"“”]*)["”]$/, '$1');
  return { quote: words, attribution, rating: Number(rating), sample: false };
}

function check(typed: Typed): Record<string, string> {
  const issues = checkSetting(field, [fromTyped(typed)]).error?.issues ?? [];
  return Object.fromEntries(
    issues.map(({ path: [, name], message }) => [name, `${LABELS[String(name)]} ${message}`]),
  );
}

/** Where the one at `index` of the list that was seen is now, after whatever a colleague did. -1 if it has gone. */
function placeIn(list: Testimonial[], seen: string, index: number | undefined): number {
  return list.findIndex((each) => index !== undefined && sameJson(each, JSON.parse(seen)[index]));
}

/** With no `index`, it adds one. */
export function TestimonialAction({ list, index }: { list: Testimonial[]; index?: number }): ReactElement {
  const { seen, attempt } = useSeen(list);
  const given = index === undefined ? undefined : list[index];
  const { quote = '', attribution = '', rating = 5 } = given?.sample ? {} : (given ?? {});
  return (
    <Action
      label={given ? (given.sample ? 'Replace' : 'Edit') : 'Add testimonial'}
      look={given ? 'link' : 'outline'}
      description="A real customer's words, with her permission. Search engines are given them as a review."
      initial={{ seen, quote, attribution, rating: String(rating) }}
      check={check}
      run={async (typed, key) => {
        await attempt(typed, key, (was) => {
          const place = placeIn(was, typed.seen, index);
          const value = place < 0 ? [fromTyped(typed), ...was] : was.with(place, fromTyped(typed));
          return changeSite('/settings', { field, was, value });
        });
        return 'The testimonial is on the site.';
      }}
    >
      {(bind) => (
        <>
          <MessageField label="Her words" rows={4} data-autofocus {...bind('quote')} />
          <InputField label="Her name" autoComplete="off" {...bind('attribution')} />
          <SelectField label="Rating" choices={RATINGS} {...bind('rating')} />
        </>
      )}
    </Action>
  );
}

export function RemoveTestimonial({ list, index }: { list: Testimonial[]; index: number }): ReactElement {
  const { seen, attempt } = useSeen(list);
  return (
    <Action
      label="Remove"
      look="link"
      description="This testimonial will be taken off the site, and its words are not kept."
      initial={{ seen }}
      run={async (fields, key) => {
        await attempt(fields, key, (was) => {
          const place = placeIn(was, fields.seen, index);
          return changeSite('/settings', { field, was, value: was.filter((_, each) => each !== place) });
        });
        return 'The testimonial is removed.';
      }}
    />
  );
}
