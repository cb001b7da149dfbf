import type { ReactElement } from 'react';
import {
  PROMISED_SUPPORT_HOURS,
  type Targets,
  targetsSchema,
  WAIT_KINDS,
  type WaitKind,
} from '../../../domain/api/admin-targets.ts';
import { faultsBy, typedNumber } from '../../../domain/api/typed-fields.ts';
import { PLAN_IDS, PLANS } from '../../../domain/plans.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { Action } from '../../../workbench/admin/action.tsx';
import { InputField } from '../../../workbench/forms/field.tsx';

const LEGENDS: Record<WaitKind, string> = {
  support: `Hours to answer a message, ${PROMISED_SUPPORT_HOURS} at most`,
  quote: 'Hours to send a quote',
  delivery: 'Days ahead of the promised delivery date',
};

function typedOf(targets: Targets): Record<string, string> {
  return Object.fromEntries(
    WAIT_KINDS.flatMap((kind) => PLAN_IDS.map((plan) => [`${kind}.${plan}`, String(targets[kind][plan])])),
  );
}

function targetsOf(typed: Record<string, string>): object {
  const byPlan = (kind: WaitKind): object =>
    Object.fromEntries(PLAN_IDS.map((plan) => [plan, typedNumber(typed[`${kind}.${plan}`] ?? '')]));
  return Object.fromEntries(WAIT_KINDS.map((kind) => [kind, byPlan(kind)]));
}

export function TargetsAction({ targets }: { targets: Targets }): ReactElement {
  return (
    <Action
      label="Set targets"
      description="They apply from now. Whoever is waiting already keeps her deadline. Nights and weekends count."
      initial={typedOf(targets)}
      check={(typed) => faultsBy(targetsSchema, targetsOf(typed))}
      run={async (typed) => {
        await postAsStaff('/targets', targetsOf(typed));
        return 'The targets are set.';
      }}
    >
      {(bind) =>
        WAIT_KINDS.map((kind) => (
          <fieldset key={kind}>
            <legend className="mb-2 text-sm font-medium">{LEGENDS[kind]}</legend>
            <div className="grid grid-cols-3 gap-3">
              {PLAN_IDS.map((plan) => (
                <InputField
                  key={plan}
                  label={PLANS[plan].label}
                  inputMode="numeric"
                  {...bind(`${kind}.${plan}`)}
                />
              ))}
            </div>
          </fieldset>
        ))
      }
    </Action>
  );
}
