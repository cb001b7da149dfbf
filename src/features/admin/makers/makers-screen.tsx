import type { ReactElement } from 'react';
import { makerSchema } from '../../../domain/api/admin-makers.ts';
import { countOf } from '../../../ui/format.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { TwoLines } from '../../../workbench/admin/cells.tsx';
import { ListView } from '../../../workbench/admin/list-view.tsx';
import { useList } from '../../../workbench/admin/use-list.ts';
import { MakerAction } from './maker-action.tsx';
import { LoadBadge, MakerPanel } from './maker-panel.tsx';

const FILTERS = [
  { name: 'status', label: 'Show', choices: { active: 'Active', archived: 'Archived', all: 'All' } },
];

export function MakersScreen(): ReactElement {
  const list = useList('/makers', makerSchema, FILTERS);
  const { open } = list.params;
  return (
    <>
      <PageHeading
        title="Manufacturers"
        lead="The workrooms that make our gowns. Give one an order from the order's panel."
        actions={<MakerAction />}
      />
      <ListView
        list={list}
        caption="Makers, newest first"
        searchLabel="Search by name, place or skill"
        empty={list.filters[0]?.value === 'archived' ? 'No maker is archived.' : 'Add your first maker.'}
        columns={[
          { heading: 'Maker', cell: ({ name, place }) => <TwoLines main={name} beneath={place} /> },
          {
            heading: 'Skills',
            cell: ({ skills }) => skills && <span className="line-clamp-2 wrap-anywhere">{skills}</span>,
          },
          { heading: 'Lead time', cell: ({ leadDays }) => countOf(leadDays, 'day') },
          { heading: 'Load', cell: (maker) => <LoadBadge maker={maker} /> },
        ]}
      />
      {open && <MakerPanel key={open} id={open} onClose={() => list.replace({ open: undefined })} />}
    </>
  );
}
