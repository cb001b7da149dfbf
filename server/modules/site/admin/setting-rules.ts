import { suitsShelf } from '../../../../src/content/shelf-rules.ts';
import { everyLook } from '../../../../src/content/spotlights.ts';
import { normaliseCode } from '../../../../src/domain/api/admin-promos.ts';
import {
  checkSetting,
  SETTING_FIELDS,
  type SettingField,
  type SettingValue,
} from '../../../../src/domain/api/setting-fields.ts';
import type { Shelf } from '../../../../src/domain/lookbook.ts';
import { DEFAULT_SITE_SETTINGS, type Testimonial } from '../../../../src/domain/site-settings.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { DAY_MS, timestamp } from '../../../platform/database/time.ts';
import { HttpError } from '../../../platform/http/http-error.ts';
import { findPromo } from '../../promos/promo-codes.ts';
import { readAddedLooks } from '../stored-edits.ts';

/** How many times its default, or what fraction of it, a rate may be. */
const FURTHEST_RATE = 5;

/** Gives what is wrong with a value that has the right shape, to follow the field's name. */
type Rule<Value> = (value: Value, database: Database) => Promise<string | undefined> | string | undefined;

const RULES: { [Field in SettingField]?: Rule<SettingValue<Field>> } = {
  announcement(text): string | undefined {
    const unknown = text.match(/\{(?!code\}|discount\})[^{}]*\}/)?.[0];
    return unknown && `can fill in {code} and {discount}, but not ${unknown}`;
  },
  'claims.promoCode': async (code, database) =>
    (await findPromo(database, normaliseCode(code)))
      ? undefined
      : `must be one of the promo codes, and ${code} is not`,
  rates: ratesFault,
  testimonials: (list) =>
    list.some(isUnmarkedSample)
      ? "must keep a sample marked as one until a customer's words replace it"
      : undefined,
  'lookbook.gallery': shelfRule('gallery'),
  'lookbook.wedding': shelfRule('wedding'),
  'lookbook.evening': shelfRule('evening'),
};

/** The value as it is to be stored, or a refusal that names the field. */
export async function acceptSetting(
  database: Database,
  field: SettingField,
  given: unknown,
): Promise<unknown> {
  const { label } = SETTING_FIELDS[field];
  const { data, error } = checkSetting(field, given);
  if (error) {
    const faults = error.issues.slice(0, 5).map(({ path, message }) => {
      const part = path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(', ');
      return `${label}${part && ` (${part})`} ${message}.`;
    });
    throw new HttpError('invalid-request', faults.join(' '));
  }
  const fault = await (RULES[field] as Rule<unknown> | undefined)?.(data, database);
  if (fault) throw new HttpError('invalid-request', `${label} ${fault}.`);
  return data;
}

function ratesFault({ date, perUsd }: SettingValue<'rates'>): string | undefined {
  // Somewhere it is already tomorrow.
  if (date > timestamp(Date.now() + DAY_MS)) return 'cannot be dated in the future';
  // A slipped decimal point would be charged to customers.
  const usual: Record<string, number> = DEFAULT_SITE_SETTINGS.rates.perUsd;
  const slip = Object.entries(perUsd).find(
    ([code, rate]) => Math.abs(Math.log(rate / (usual[code] ?? rate))) > Math.log(FURTHEST_RATE),
  );
  return (
    slip &&
    `have ${slip[1]} ${slip[0]} to the dollar, which is far from the usual ${usual[slip[0]]}. Check the decimal point`
  );
}

function isUnmarkedSample({ quote, sample }: Testimonial): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');
  return !sample && DEFAULT_SITE_SETTINGS.testimonials.some((each) => letters(each.quote) === letters(quote));
}

function shelfRule(shelf: Shelf): Rule<string[]> {
  return async (ids, database) => {
    if (new Set(ids).size < ids.length) return 'can show each look only once';
    const suited = everyLook({ added: await readAddedLooks(database) }).filter((look) =>
      suitsShelf(look, shelf),
    );
    const stray = ids.find((id) => !suited.some((look) => look.id === id));
    return stray && `cannot show ${stray}, which has no pictures for it`;
  };
}
