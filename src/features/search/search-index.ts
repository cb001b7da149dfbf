import type { LinkProps } from '@tanstack/react-router';

export interface SearchEntry extends Pick<LinkProps, 'to' | 'hash'> {
  title: string;
  description: string;
  category: string;
}

const entry = (category: string, title: string, description: string, to: SearchEntry['to']): SearchEntry => ({
  category,
  title,
  description,
  to,
});

const SEARCH_INDEX: readonly SearchEntry[] = [
  entry('Studio', 'Design Your Dream Dress', 'Describe a gown and try it on your own photo', '/design'),
  entry('Inspiration', 'Gallery', 'Wedding, evening and cocktail gowns to start from', '/gallery'),
  entry('Studio', 'How It Works', 'From a photo to a finished gown, step by step', '/how-it-works'),
  entry('Account', 'Dashboard', 'Your designs and what is left of your plan', '/dashboard'),
  entry('Account', 'My Favorites', 'Your wishlist of saved gowns', '/dashboard/favorites'),
  entry('Account', 'My Orders', 'Having one of your gowns made', '/dashboard/orders'),
  entry('Support', 'Contact', 'Write to us for help or advice', '/contact'),
  entry('Company', 'About Us', 'The house and its story', '/about'),
  entry('Support', 'FAQ', 'Answers on photos, privacy, fit and shipping', '/faq'),
  entry('Company', 'Pricing', 'The Free, Pro and Premium plans', '/pricing'),
  {
    ...entry('Inspiration', 'Dress Spotlight', 'Our signature wedding and evening dresses', '/'),
    hash: 'product-spotlights',
  },
];

export function searchSite(query: string): SearchEntry[] {
  const wanted = query.trim().toLowerCase();
  return SEARCH_INDEX.filter(({ title, description, category }) =>
    [title, description, category].some((text) => text.toLowerCase().includes(wanted)),
  );
}
