import { createFileRoute } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { OverviewPage } from '../features/library/overview-page.tsx';
import { NoticeList } from '../features/notices/notice-list.tsx';

export const Route = createFileRoute('/dashboard/')({ component: OverviewRoute });

function OverviewRoute(): ReactElement {
  return <OverviewPage notices={<NoticeList />} />;
}
