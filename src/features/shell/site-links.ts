import { useSession } from '../../local/hooks/use-session.ts';

interface SiteLink {
  label: string;
  to: '/' | '/design' | '/design-results';
  hash?: string;
}

const PUBLIC_LINKS: readonly SiteLink[] = [
  { label: 'How It Works', to: '/', hash: 'how' },
  { label: 'Virtual Try On', to: '/design' },
];

export function useSiteLinks(): readonly SiteLink[] {
  const { account } = useSession();
  return account ? [...PUBLIC_LINKS, { label: 'My Designs', to: '/design-results' }] : PUBLIC_LINKS;
}
