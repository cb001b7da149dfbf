import type { LinkProps } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { AlertsScreen } from './alerts/alerts-screen.tsx';
import { UnreadAlerts } from './alerts/unread-alerts.tsx';
import { AnalyticsScreen } from './analytics/analytics-screen.tsx';
import { AuditScreen } from './audit/audit-screen.tsx';
import { BoutiquesScreen } from './boutiques/boutiques-screen.tsx';
import { CommunicationsScreen } from './communications/communications-screen.tsx';
import { FollowUpsScreen } from './follow-ups/follow-ups-screen.tsx';
import { InquiriesScreen } from './inbox/inquiries-screen.tsx';
import { WaitlistScreen } from './inbox/waitlist-screen.tsx';
import { MakersScreen } from './makers/makers-screen.tsx';
import { MarketingScreen } from './marketing/marketing-screen.tsx';
import { OrdersScreen } from './orders/orders-screen.tsx';
import { PaymentsScreen } from './payments/payments-screen.tsx';
import { PhotorealScreen } from './photoreal/photoreal-screen.tsx';
import { PlatformScreen } from './platform/platform-screen.tsx';
import { PriceBookScreen } from './price-book/price-book-screen.tsx';
import { ProductionScreen } from './production/production-screen.tsx';
import { QuotesScreen } from './quotes/quotes-screen.tsx';
import { SettingsScreen } from './settings/settings-screen.tsx';
import { SupportScreen } from './support/support-screen.tsx';
import { UnreadThreads } from './support/unread-threads.tsx';
import { TargetsScreen } from './targets/targets-screen.tsx';
import { TodayScreen } from './today-screen.tsx';
import { UsersScreen } from './users/users-screen.tsx';

export const GROUPS = ['Desk', 'Atelier', 'People', 'Money', 'Outreach', 'House'] as const;

export interface Section {
  group: (typeof GROUPS)[number];
  label: string;
  to: LinkProps['to'];
  Screen: ComponentType;
  /** Shown after the label. */
  Count?: ComponentType;
}

/** The navigation, and what each address shows. A route with a component would load it for anyone. */
export const SECTIONS: Section[] = [
  { group: 'Desk', label: 'Today', to: '/admin', Screen: TodayScreen },
  { group: 'Desk', label: 'Support', to: '/admin/support', Screen: SupportScreen, Count: UnreadThreads },
  { group: 'Desk', label: 'Analytics', to: '/admin/analytics', Screen: AnalyticsScreen },
  {
    group: 'Desk',
    label: 'Notifications',
    to: '/admin/notifications',
    Screen: AlertsScreen,
    Count: UnreadAlerts,
  },
  { group: 'Desk', label: 'KIV', to: '/admin/kiv', Screen: FollowUpsScreen },
  { group: 'Atelier', label: 'Quotes', to: '/admin/quotes', Screen: QuotesScreen },
  { group: 'Atelier', label: 'Orders', to: '/admin/orders', Screen: OrdersScreen },
  { group: 'Atelier', label: 'Production', to: '/admin/production', Screen: ProductionScreen },
  { group: 'Atelier', label: 'Manufacturers', to: '/admin/manufacturers', Screen: MakersScreen },
  { group: 'Atelier', label: 'SLA', to: '/admin/sla', Screen: TargetsScreen },
  { group: 'Money', label: 'Payments', to: '/admin/payments', Screen: PaymentsScreen },
  { group: 'Money', label: 'Price Book', to: '/admin/price-book', Screen: PriceBookScreen },
  { group: 'People', label: 'Users', to: '/admin/users', Screen: UsersScreen },
  { group: 'People', label: 'Boutiques', to: '/admin/boutiques', Screen: BoutiquesScreen },
  { group: 'People', label: 'Inquiries', to: '/admin/inquiries', Screen: InquiriesScreen },
  { group: 'People', label: 'Waitlist', to: '/admin/waitlist', Screen: WaitlistScreen },
  { group: 'Outreach', label: 'Communications', to: '/admin/communications', Screen: CommunicationsScreen },
  { group: 'Outreach', label: 'Marketing', to: '/admin/marketing', Screen: MarketingScreen },
  { group: 'House', label: 'Settings', to: '/admin/settings', Screen: SettingsScreen },
  { group: 'House', label: 'Platform', to: '/admin/platform-settings', Screen: PlatformScreen },
  { group: 'House', label: 'Photoreal', to: '/admin/photoreal', Screen: PhotorealScreen },
  { group: 'House', label: 'Audit Log', to: '/admin/audit', Screen: AuditScreen },
];
