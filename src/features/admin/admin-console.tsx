import { useMatches } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { plainPath } from '../../domain/metadata/pages.ts';
import { StaffData } from '../../workbench/admin/staff-data.tsx';
import { AdminNav } from './admin-nav.tsx';
import { SECTIONS } from './sections.ts';
import { LiveThreads } from './support/live-threads.tsx';
import { UnsentNotice } from './support/unsent-notice.tsx';

/** The offline precache leaves this file out by its name. */
export function AdminConsole(): ReactElement {
  const path = useMatches({ select: (matches) => plainPath(matches.at(-1)?.pathname ?? '') });
  const section = SECTIONS.find(({ to }) => to === path);
  return (
    <StaffData>
      <LiveThreads>
        <div className="page flex-1 gap-8 pb-16 xl:grid xl:grid-cols-[18rem_minmax(0,1fr)]">
          <AdminNav open={section} />
          <div>
            <UnsentNotice />
            {section && <section.Screen />}
          </div>
        </div>
      </LiveThreads>
    </StaffData>
  );
}
