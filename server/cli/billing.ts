import { PLAN_IDS, PLANS } from '../../src/domain/plans.ts';
import { grantPlan } from '../modules/plans/subscriptions.ts';
import type { Settings } from '../platform/settings.ts';
import { StartupError } from '../platform/startup-error.ts';
import { type Command, noSuchAccount, withDatabase } from './command.ts';

export const BILLING_COMMANDS: Command[] = [
  {
    name: 'plan',
    operands: ['email', 'plan'],
    summary: `Put an account on a plan: ${PLAN_IDS.join(', ')}`,
    run: setPlan,
  },
];

async function setPlan(settings: Settings, [email = '', name = '']: string[]): Promise<void> {
  const plan = PLAN_IDS.find((id) => id === name || PLANS[id].label.toLowerCase() === name.toLowerCase());
  if (!plan) throw new StartupError(`"${name}" is not a plan. Choose one of ${PLAN_IDS.join(', ')}.`);
  if (!(await withDatabase(settings, (database) => grantPlan(database, email, plan)))) {
    throw noSuchAccount(settings, email);
  }
  console.log(`${email} is now on the ${PLANS[plan].label} plan.`);
}
