import { PLAN_IDS, PLANS } from '../plans.ts';
import type { SiteSettings } from '../site-settings.ts';
import { findPage, type PageMetadata } from './pages.ts';

/** The schema.org records that every page carries. */
export function structuredData(
  page: PageMetadata,
  path: string,
  { brand, claims, contact, socialLinks, testimonials }: SiteSettings,
  origin: string,
): object {
  const house = { '@id': `${origin}/#organization` };
  const common = { name: brand.name, url: `${origin}/` };
  const reviews = testimonials
    .filter(({ sample }) => !sample)
    .map(({ quote, attribution, rating }) => ({
      '@type': 'Review',
      reviewBody: quote,
      author: { '@type': 'Person', name: attribution },
      reviewRating: { '@type': 'Rating', ratingValue: rating },
    }));
  const graph = [
    {
      '@type': 'Organization',
      ...house,
      ...common,
      logo: `${origin}/icons/icon-512.png`,
      // A network's front page is not the house's profile.
      sameAs: socialLinks.map(({ url }) => url).filter((url) => new URL(url).pathname !== '/'),
    },
    {
      '@type': 'SoftwareApplication',
      ...common,
      applicationCategory: 'DesignApplication',
      operatingSystem: 'Web',
      offers: PLAN_IDS.map((id) => ({
        '@type': 'Offer',
        name: PLANS[id].label,
        price: PLANS[id].price,
        priceCurrency: 'USD',
      })),
    },
    {
      '@type': 'LocalBusiness',
      ...common,
      image: `${origin}/og-image.jpg`,
      areaServed: claims.serviceArea,
      currenciesAccepted: claims.serviceCurrency,
      email: contact.email ?? undefined,
      telephone: contact.phone ?? undefined,
      address: contact.address ?? undefined,
      review: reviews.length > 0 ? reviews : undefined,
    },
    {
      '@type': 'Service',
      serviceType: 'Made-to-order wedding, evening and cocktail gowns',
      provider: house,
      areaServed: claims.serviceArea,
    },
    { '@type': 'CreativeWork', name: page.title, description: page.description, publisher: house },
    { '@type': 'BreadcrumbList', itemListElement: breadcrumbs(path, origin) },
  ];
  return { '@context': 'https://schema.org', '@graph': graph };
}

function breadcrumbs(path: string, origin: string): object[] {
  const segments = path.split('/').filter(Boolean);
  const trail = segments.flatMap((_, index) => {
    const step = `/${segments.slice(0, index + 1).join('/')}`;
    const name = findPage(step)?.title;
    return name ? [{ name, item: origin + step }] : [];
  });
  return [{ name: 'Home', item: `${origin}/` }, ...trail].map((crumb, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    ...crumb,
  }));
}
