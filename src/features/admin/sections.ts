import type { LinkProps } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { OrdersScreen } from './orders/orders-screen.tsx';
import { PaymentsScreen } from './payments/payments-screen.tsx';
import { PriceBookScreen } from './price-book/price-book-screen.tsx';
import { ProductionScreen } from './production/production-screen.tsx';
import { QuotesScreen } from './quotes/quotes-screen.tsx';
import { SupportScreen } from './support/support-screen.tsx';
import { UnreadThreads } from './support/unread-threads.tsx';
import { TodayScreen } from './today-screen.tsx';
import { UsersScreen } from './users/users-screen.tsx';

interface Section {
  label: string;
  to: LinkProps['to'];
  Screen: ComponentType;
  /** Shown after the label. */
  Count?: ComponentType;
}

/** The navigation, and what each address shows. A route with a component would load it for anyone. */
export const SECTIONS: Section[] = [
  { label: 'Today', to: '/admin', Screen: TodayScreen },
  { label: 'Quotes', to: '/admin/quotes', Screen: QuotesScreen },
  { label: 'Orders', to: '/admin/orders', Screen: OrdersScreen },
  { label: 'Production', to: '/admin/production', Screen: ProductionScreen },
  { label: 'Support', to: '/admin/support', Screen: SupportScreen, Count: UnreadThreads },
  { label: 'Payments', to: '/admin/payments', Screen: PaymentsScreen },
  { label: 'Price Book', to: '/admin/price-book', Screen: PriceBookScreen },
  { label: 'Users', to: '/admin/users', Screen: UsersScreen },
];
