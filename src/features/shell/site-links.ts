import { useSession } from '../../local/hooks/use-session.ts';

interface SiteLink {
  label: string;
  to: '/' | '/design' | '/pricing' | '/dashboard/designs';
  hash?: string;
}

const PUBLIC_LINKS: readonly SiteLink[] = [
  { label: 'How It Works', to: '/', hash: 'how' },
  { label: 'Virtual Try On', to: '/design' },
];

export function useSiteLinks(): readonly SiteLink[] {
  const { account } = useSession();
  const last: SiteLink = account
    ? { label: 'My Designs', to: '/dashboard/designs' }
    : { label: 'Pricing', to: '/pricing' };
  return [...PUBLIC_LINKS, last];
}
