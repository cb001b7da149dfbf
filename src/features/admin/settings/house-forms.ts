import { CURRENCIES, CURRENCY_CODES, formatMoney } from '../../../domain/money.ts';
import { SOCIAL_NETWORKS, type SocialLink } from '../../../domain/site-settings.ts';
import { readDollars, readWhole } from './read-numbers.ts';
import { oneInput, type SettingForm, type Typed } from './setting-form.ts';

const WHOLE = { read: readWhole, inputMode: 'numeric', expected: 'must be a whole number' } as const;
const orNothing = (typed: string): string | null => typed.trim() || null;

export const BRAND_FORMS: SettingForm[] = [
  oneInput(
    'brand.name',
    "On every page and letter. It does not change the icons, the watermark or the site's pictures.",
  ),
  oneInput('brand.tagline', 'The line that goes with the name.'),
];

export const LAUNCH_FORMS: SettingForm[] = [
  oneInput(
    'launchMode',
    'Before launch, the front page invites visitors to the waitlist, and the home page is at /app.',
    {
      choices: { live: 'Live', 'pre-launch': 'Before launch' },
    },
  ),
  oneInput('claims.launchDate', 'As visitors should read it before launch, such as May 2027.'),
  oneInput('claims.earlyBrides', 'How many of the first on the waitlist get the early offer.', WHOLE),
  oneInput('claims.earlyOfferUsd', 'In US dollars. Whoever has already joined keeps what she was promised.', {
    read: readDollars,
    inputMode: 'decimal',
    expected: 'must be an amount in dollars, such as 1200 or 19.50',
    show: (usd) => formatMoney({ amount: Math.round(usd * 100), currency: 'USD' }),
  }),
];

export const CLAIM_FORMS: SettingForm[] = [
  oneInput('claims.yearsOfExpertise', 'How long the house says it has made gowns.', WHOLE),
  oneInput('claims.refundPercent', 'The most of a purchase that the guarantee refunds, in percent.', {
    ...WHOLE,
    show: (percent) => `Up to ${percent}%`,
  }),
  oneInput('claims.serviceArea', 'Where the house says it works.'),
  oneInput('claims.serviceCurrency', 'The currency that search engines are told you accept.', {
    choices: Object.fromEntries(CURRENCY_CODES.map((code) => [code, `${CURRENCIES[code].name} (${code})`])),
  }),
  oneInput('paymentMethods', 'Those that the footer lists, with commas between them.', {
    read: (typed) => [...new Set(typed.split(/[,;]/).map((method) => method.trim()))].filter(Boolean),
  }),
];

function linksOf(typed: Typed): SocialLink[] {
  return SOCIAL_NETWORKS.flatMap((name) => {
    const url = typed[name]?.trim();
    // A browser's address bar hides the scheme.
    return url ? [{ name, url: /^[\w-]+(\.[\w-]+)+(\/|$)/.test(url) ? `https://${url}` : url }] : [];
  });
}

const socialForm: SettingForm<SocialLink[]> = {
  field: 'socialLinks',
  about: "The address of the house's own profile on each. One left empty is not shown.",
  inputs: SOCIAL_NETWORKS.map((name) => ({ name, label: name, type: 'url' })),
  toTyped: (links) => Object.fromEntries(links.map(({ name, url }) => [name, url])),
  fromTyped: linksOf,
  inputAt: ([index], typed) => linksOf(typed)[Number(index)]?.name,
  show: (links) => links.map(({ url }) => url.replace(/^https:\/\/(www\.)?|\/$/g, '')).join('\n'),
};

export const CONTACT_FORMS: SettingForm[] = [
  oneInput('contact.email', 'In the footer and on the contact page. Leave it empty to show none.', {
    type: 'email',
    read: orNothing,
  }),
  oneInput('contact.phone', 'On the contact page. Leave it empty to show none.', {
    type: 'tel',
    read: orNothing,
  }),
  oneInput('contact.address', 'On the contact page. Leave it empty to show none.', { read: orNothing }),
  socialForm,
];
