import type { Order } from '../../../domain/orders/order.ts';
import type { HerOrderStep } from '../../../domain/orders/steps.ts';
import { takeOrderStep } from '../../../local/api/orders-api.ts';
import type { HerOrder } from '../../../local/store/orders.ts';
import { type Request, useRequest } from '../use-request.ts';

export interface OrderProps {
  order: HerOrder;
  /** Given the order as the server has just changed it. */
  onChanged: (order: Order) => void;
}

export interface OrderDialogProps extends OrderProps {
  onClose: () => void;
}

export function useOrderStep({
  order,
  onChanged,
  onClose,
}: OrderProps & Partial<OrderDialogProps>): Request & { take(step: HerOrderStep): Promise<void> } {
  const request = useRequest();
  return {
    ...request,
    take: (step) =>
      request.run(async (accountId) => {
        onChanged((await takeOrderStep(accountId, order.id, step)).order);
        onClose?.();
      }),
  };
}
