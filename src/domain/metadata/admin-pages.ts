import type { Row } from './pages.ts';

export const ADMIN_PAGES: Record<string, Row> = {};
