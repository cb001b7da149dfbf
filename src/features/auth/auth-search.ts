export type AuthSearch = Partial<Record<'tab' | 'upgrade' | 'reason' | 'returnTo' | 'redirect', string>>;
export type AuthTab = 'signin' | 'signup';

export function openTab({ tab, upgrade }: AuthSearch): AuthTab {
  return tab === 'signup' || upgrade !== undefined ? 'signup' : 'signin';
}
