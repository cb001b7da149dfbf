import { type LinkProps, useRouteContext } from '@tanstack/react-router';

export interface SiteLink extends Pick<LinkProps, 'to' | 'hash' | 'search'> {
  label: string;
}

export function useSiteLinks(): SiteLink[] {
  const { opensOnLanding } = useRouteContext({ from: '__root__' });
  return [
    // The landing page has no spotlights; the gallery has the same gowns.
    {
      label: 'Dress Spotlight',
      ...(opensOnLanding ? { to: '/gallery' } : { to: '/', hash: 'product-spotlights' }),
    },
    { label: 'Virtual Try On', to: '/design' },
  ];
}

export const FOOTER_COLUMNS: Record<string, SiteLink[]> = {
  Inspiration: [
    { label: 'Gallery', to: '/gallery' },
    { label: 'Features', to: '/features' },
    { label: 'How It Works', to: '/how-it-works' },
    { label: 'Blog', to: '/blog' },
  ],
  Company: [
    { label: 'About Us', to: '/about' },
    { label: 'Craftsmanship', to: '/craftsmanship' },
    { label: 'Collaborate', to: '/collaborate' },
    { label: 'Pricing', to: '/pricing' },
  ],
  Support: [
    { label: 'FAQ', to: '/faq' },
    { label: 'Contact', to: '/contact' },
    { label: 'Shipping', to: '/shipping' },
    { label: 'Returns', to: '/terms-of-service', hash: 'orders-shipping-returns' },
    { label: 'Satisfaction Guarantee', to: '/satisfaction-guarantee' },
  ],
  Legal: [
    { label: 'Legal Center', to: '/legal' },
    { label: 'Privacy Policy', to: '/privacy-policy' },
    { label: 'Terms of Service', to: '/terms-of-service' },
    { label: 'Cookie Policy', to: '/cookie-policy' },
    { label: 'Security Policy', to: '/security-policy' },
    { label: 'AI Disclaimer', to: '/ai-disclaimer' },
  ],
};

export const MINI_FOOTER_LINKS: SiteLink[] = [
  { label: 'FAQ', to: '/faq' },
  { label: 'Contact', to: '/contact' },
  { label: 'Privacy', to: '/privacy-policy' },
  { label: 'Terms', to: '/terms-of-service' },
];
