export function quotePath(quoteId: string): string {
  return `/dashboard/quotes/${quoteId}`;
}

export function orderPath(orderId: string): string {
  return `/dashboard/orders/${orderId}`;
}
