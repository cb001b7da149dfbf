import { useLocation, useNavigate } from '@tanstack/react-router';
import { textParams } from '../../ui/text-params.ts';

type Params = Partial<Record<string, string>>;

export interface Address {
  params: Params;
  /** Changes some parameters in place. */
  replace(change: Params): void;
  /** Changes them as a step that Back undoes, from the top of the page. */
  push(change: Params): void;
}

/** The query of the address, as text. */
export function useAddress(): Address {
  const search = useLocation({ select: (location) => location.search });
  const navigate = useNavigate();
  const go = (change: Params, replace: boolean): void =>
    void navigate({
      to: '.',
      search: (current) => ({ ...current, ...change }),
      replace,
      resetScroll: !replace,
    });
  return {
    params: textParams(...Object.keys(search))(search),
    replace: (change) => go(change, true),
    push: (change) => go(change, false),
  };
}
