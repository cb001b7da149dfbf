import type { ReactElement } from 'react';
import {
  RECORD_DAYS,
  type TargetReport,
  WAIT_KINDS,
  type WaitKind,
} from '../../../domain/api/admin-targets.ts';
import { PLAN_IDS, PLANS } from '../../../domain/plans.ts';
import { countOf } from '../../../ui/format.ts';
import { KIND_LABELS } from './labels.ts';

function targetWords(kind: WaitKind, target: number): string {
  if (kind !== 'delivery') return `Within ${countOf(target, 'hour')}`;
  return target === 0 ? 'By the promised date' : `${countOf(target, 'day')} early`;
}

export function TargetRecord({ targets, record }: TargetReport): ReactElement {
  return (
    <section className="mt-14">
      <h2 className="headline text-3xl">Targets met</h2>
      <p className="mt-2 text-sm text-muted">
        In the last {RECORD_DAYS} days. Whatever is late now counts as missed.
      </p>
      <div className="mt-5 grid gap-4 md:grid-cols-3">
        {WAIT_KINDS.map((kind) => (
          <section
            key={kind}
            aria-label={`${KIND_LABELS[kind]} targets`}
            className="border border-rule bg-card px-5 pt-5 pb-2"
          >
            <h3 className="eyebrow mb-2 text-accent">{KIND_LABELS[kind]}</h3>
            <dl className="divide-y divide-rule text-sm">
              {PLAN_IDS.toReversed().map((plan) => {
                const tally = record.find((each) => each.kind === kind && each.plan === plan);
                return (
                  <div key={plan} className="flex items-center justify-between gap-3 py-3">
                    <dt>
                      {PLANS[plan].label}{' '}
                      <span className="block text-xs text-muted">
                        {targetWords(kind, targets[kind][plan])}
                      </span>
                    </dt>
                    <dd className="text-right text-xs text-muted">
                      {tally ? <Share {...tally} /> : 'None yet'}
                    </dd>
                  </div>
                );
              })}
            </dl>
          </section>
        ))}
      </div>
    </section>
  );
}

/** Rounded down, so that only a clean record reads 100%. */
function Share({ met, total }: { met: number; total: number }): ReactElement {
  return (
    <>
      <span className="headline block text-2xl text-ink lining-nums">{Math.floor((met * 100) / total)}%</span>{' '}
      {met} of {total}
    </>
  );
}
