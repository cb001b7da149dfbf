import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { day, dayAndTime } from '../../ui/format.ts';

export function TwoLines({ main, beneath }: { main: string; beneath: string }): ReactElement {
  return (
    <span className="min-w-0">
      <span className="block font-medium">{main}</span> <span className="block text-muted">{beneath}</span>
    </span>
  );
}

const TONES = {
  plain: 'border-rule text-muted',
  notable: 'border-accent text-accent',
  problem: 'border-alert bg-blush text-alert',
} as const;

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: string }): ReactElement {
  return (
    <span className={clsx('inline-block border px-2 py-0.5 text-xs whitespace-nowrap', TONES[tone])}>
      {children}
    </span>
  );
}

export function When({ at, exact = false }: { at: string | number; exact?: boolean }): ReactElement {
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} className="whitespace-nowrap">
      {(exact ? dayAndTime : day).format(date)}
    </time>
  );
}
