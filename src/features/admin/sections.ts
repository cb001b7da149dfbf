import type { LinkProps } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { PaymentsScreen } from './payments/payments-screen.tsx';
import { PhotorealScreen } from './photoreal/photoreal-screen.tsx';
import { TodayScreen } from './today-screen.tsx';
import { UsersScreen } from './users/users-screen.tsx';

interface Section {
  label: string;
  to: LinkProps['to'];
  Screen: ComponentType;
}

/** The navigation, and what each address shows. A route with a component would load it for anyone. */
export const SECTIONS: Section[] = [
  { label: 'Today', to: '/admin', Screen: TodayScreen },
  { label: 'Payments', to: '/admin/payments', Screen: PaymentsScreen },
  { label: 'Users', to: '/admin/users', Screen: UsersScreen },
  { label: 'Photoreal', to: '/admin/photoreal', Screen: PhotorealScreen },
];
