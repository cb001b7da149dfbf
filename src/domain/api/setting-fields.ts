import { z } from 'zod';
import { UNLIMITED } from '../plans.ts';
import { lookTitleSchema } from './admin-looks.ts';
import { siteSettingsSchema } from './site-settings.ts';

export const MAX_PLAN_LIMIT = 1_000_000;

const site = siteSettingsSchema.shape;
const [brand, claims, contact] = [site.brand.shape, site.claims.shape, site.contact.shape];

const limit = z.number().int().min(UNLIMITED).max(MAX_PLAN_LIMIT);
export const limitsSchema = z.strictObject({
  render: limit,
  'change-request': limit,
  'hi-res-export': limit,
  video: limit,
});

const lookId = z.string().regex(/^[a-z][\w-]{0,50}$/);
const shelf = z.array(lookId).max(100);

/** What staff can change, each by its path in the site's settings. A field is saved, and reset, as a whole. */
export const SETTING_FIELDS = {
  'brand.name': { label: 'Brand name', schema: brand.name },
  'brand.tagline': { label: 'Tagline', schema: brand.tagline },
  launchMode: { label: 'Launch mode', schema: site.launchMode },
  announcement: { label: 'Announcement', schema: site.announcement },
  'claims.launchDate': { label: 'Launch date', schema: claims.launchDate },
  'claims.earlyBrides': { label: 'Early places', schema: claims.earlyBrides.max(1_000_000) },
  'claims.earlyOfferUsd': { label: 'Early offer', schema: claims.earlyOfferUsd.max(100_000) },
  'claims.promoCode': { label: 'Advertised code', schema: claims.promoCode },
  'claims.yearsOfExpertise': { label: 'Years of expertise', schema: claims.yearsOfExpertise.max(500) },
  'claims.refundPercent': { label: 'Guaranteed refund', schema: claims.refundPercent },
  'claims.serviceArea': { label: 'Service area', schema: claims.serviceArea },
  'claims.serviceCurrency': { label: 'Service currency', schema: claims.serviceCurrency },
  'contact.email': { label: 'Email', schema: contact.email },
  'contact.phone': { label: 'Phone', schema: contact.phone },
  'contact.address': { label: 'Address', schema: contact.address },
  socialLinks: { label: 'Social links', schema: site.socialLinks.max(8) },
  paymentMethods: { label: 'Payment methods', schema: site.paymentMethods },
  testimonials: { label: 'Testimonials', schema: site.testimonials },
  rates: { label: 'Exchange rates', schema: site.rates },
  turntable: { label: 'Turntable', schema: site.turntable },
  'planLimits.free': { label: 'Free plan', schema: limitsSchema },
  'planLimits.basic_9_90': { label: 'Pro plan', schema: limitsSchema },
  'planLimits.premium_19_90': { label: 'Premium plan', schema: limitsSchema },
  'lookbook.gallery': { label: 'Gallery', schema: shelf },
  'lookbook.wedding': { label: 'Wedding spotlights', schema: shelf },
  'lookbook.evening': { label: 'Evening spotlights', schema: shelf },
  'lookbook.titles': { label: 'Titles of looks', schema: z.record(lookId, lookTitleSchema) },
} as const;

export type SettingField = keyof typeof SETTING_FIELDS;
export type SettingValue<Field extends SettingField> = z.infer<(typeof SETTING_FIELDS)[Field]['schema']>;

export const FIELD_NAMES = Object.keys(SETTING_FIELDS) as [SettingField, ...SettingField[]];

const FORMATS: Record<string, string> = {
  email: 'must be an address such as atelier@example.com',
  url: 'must be an address that starts with https://',
  date: 'must be a date such as 2027-01-31',
};

/** Completes a sentence that starts with the field's name. */
function plainFault(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'string') return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big': {
      const most = issue.maximum.toLocaleString('en-GB');
      if (issue.origin === 'string') return `can be at most ${most} characters`;
      return issue.origin === 'array' ? `can list at most ${most}` : `can be at most ${most}`;
    }
    case 'invalid_format':
      return FORMATS[issue.format] ?? 'is not in a form that we know';
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_type':
      return `must be ${{ int: 'a whole number', number: 'a number', string: 'text' }[issue.expected as string] ?? 'given in full'}`;
    default:
      return 'has a part that we do not know';
  }
}

export function checkSetting(field: SettingField, value: unknown): z.ZodSafeParseResult<unknown> {
  return SETTING_FIELDS[field].schema.safeParse(value, { error: plainFault });
}
