import type { OpenAPIHono } from '@hono/zod-openapi';
import { PLAN_PURPOSE } from '../../../src/domain/documents/statement.ts';
import { createRouter } from '../../platform/http/openapi.ts';
import type { Services } from '../../services.ts';
import { resendRefunds } from '../payments/refunds.ts';
import { meetDeadlines } from './manual/deadlines.ts';
import { paymentStaffRoutes } from './payment-staff-routes.ts';
import { onPlanPayment } from './plan-hook.ts';
import { planRoutes } from './plan-routes.ts';
import { resendTransfers } from './stripe/renewal-credit.ts';
import { webhookRoutes } from './webhook-routes.ts';

const REST_MS = 60_000;

export function startBilling({ background, payments, paymentContext: context }: Services): void {
  payments.onChange(PLAN_PURPOSE, onPlanPayment);
  background.repeat('Ending plans', REST_MS, (stopping) => meetDeadlines(context, stopping));
  if (payments.provider !== 'stripe') return;
  background.repeat('Sending refunds', REST_MS, (stopping) => resendRefunds(context, stopping));
  background.repeat('Sending credit', REST_MS, (stopping) => resendTransfers(context, stopping));
}

export function billingRoutes(services: Services): OpenAPIHono {
  const router = createRouter();
  router.route('/', planRoutes(services));
  router.route('/', paymentStaffRoutes(services));
  router.route('/', webhookRoutes(services.paymentContext));
  return router;
}
