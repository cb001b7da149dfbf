import { useNavigate } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Design } from '../../../domain/documents/design.ts';
import type { View } from '../../../domain/picture.ts';
import { useDesigns } from '../../../local/hooks/use-designs.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { PageLoading } from '../../../ui/spinner.tsx';
import { usePageTitle } from '../../../ui/use-page-title.ts';
import { designTitle } from '../../../workbench/design-title.ts';
import { EmptyRail, NoDesigns, StartDesigning } from '../empty-rail.tsx';
import { ComparisonTable } from './comparison-table.tsx';
import { GownPicker } from './gown-picker.tsx';
import { MIN_COMPARED, type Selection, selectedIds, toSelection } from './selection.ts';

export function ComparePage({ selection }: { selection: Selection }): ReactElement {
  usePageTitle('Compare Designs');
  const navigate = useNavigate();
  const designs = useDesigns();
  const [view, setView] = useState<View>('front');
  const [picking, setPicking] = useState(false);
  if (!designs) return <PageLoading />;

  const asked = selectedIds(selection);
  const chosen = asked.flatMap((id) => designs.find((design) => design.id === id) ?? []);
  const ids = chosen.map(({ id }) => id);
  const missing = asked.length - chosen.length;
  const isComparing = chosen.length >= MIN_COMPARED;

  function choose(next: readonly string[]): void {
    setPicking(false);
    void navigate({ to: '/dashboard/compare', search: toSelection(next), resetScroll: false });
  }

  const actions = (
    <>
      {isComparing && (
        <Button
          look="outline"
          onClick={() => setView(view === 'front' ? 'back' : 'front')}
          className="max-sm:px-4"
        >
          <RefreshCw aria-hidden strokeWidth={1.4} /> {view === 'front' ? 'See backs' : 'See fronts'}
        </Button>
      )}
      <Button look="outline" onClick={() => setPicking(true)} className="max-sm:px-4">
        Choose gowns
      </Button>
    </>
  );
  return (
    <>
      <PageHeading title="Side by Side" actions={designs.length >= MIN_COMPARED && actions} />
      {missing > 0 && designs.length > 0 && (
        <Notice tone="note" className="mb-6">
          {countOf(missing, 'design')} in this address can't be found: deleted, in another account, or not on
          this device yet.
        </Notice>
      )}
      {isComparing ? (
        <ComparisonTable
          designs={chosen}
          view={view}
          onRemove={(gone) => choose(ids.filter((id) => id !== gone))}
        />
      ) : (
        <TooFew owned={designs.length} first={chosen[0]} onPick={() => setPicking(true)} />
      )}
      {picking && (
        <GownPicker designs={designs} chosen={ids} onChoose={choose} onClose={() => setPicking(false)} />
      )}
    </>
  );
}

interface TooFewProps {
  owned: number;
  first: Design | undefined;
  onPick: () => void;
}

function TooFew({ owned, first, onPick }: TooFewProps): ReactElement {
  if (owned === 0) return <NoDesigns />;
  if (owned < MIN_COMPARED) {
    return (
      <EmptyRail title="It takes two" action={<StartDesigning />}>
        Design another gown, or duplicate the one you have and change it, to see them side by side.
      </EmptyRail>
    );
  }
  return (
    <EmptyRail
      title={first ? 'Choose its rival' : 'Torn between gowns?'}
      action={<Button onClick={onPick}>{first ? 'Add a gown' : 'Start comparing'}</Button>}
    >
      {first
        ? `Set up to three gowns beside “${designTitle(first)}”, and we will list every difference.`
        : 'Set two to four side by side, and we will list every difference.'}
    </EmptyRail>
  );
}
