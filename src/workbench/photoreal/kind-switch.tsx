import type { ReactElement } from 'react';
import type { FinishStanding } from '../../local/store/finish-standing.ts';
import { Segmented } from '../segmented.tsx';
import { chooseKind, useChosenKind } from './picture-kind.ts';

const KINDS = [
  { value: 'exact', label: 'Exact' },
  { value: 'photoreal', label: 'Photoreal' },
] as const;

interface KindSwitchProps {
  finish: FinishStanding | null | undefined;
  dark?: boolean;
  className?: string;
}

/** Only where there is a photoreal picture to switch to. */
export function KindSwitch({ finish, ...look }: KindSwitchProps): ReactElement | null {
  const kind = useChosenKind();
  if (!finish?.front && !finish?.back) return null;
  return <Segmented label="Pictures" options={KINDS} value={kind} onChange={chooseKind} {...look} />;
}
