import { Navigate, useNavigate } from '@tanstack/react-router';
import { type ComponentType, type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { useDesign, useDesigns } from '../../local/hooks/use-designs.ts';
import { useDraft } from '../../local/hooks/use-draft.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import type { LocalStore } from '../../local/store/local-store.ts';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { pendingRequest } from '../../workbench/design-request.ts';
import type { EditorProps } from '../../workbench/fitting/editor-props.ts';
import { continueGeneration, useGeneration } from '../../workbench/generation.ts';
import { DrawingElsewhere, NoDesign, SignInInvitation } from './no-design.tsx';
import { Results } from './results.tsx';

interface ResultsPageProps {
  designId: string | undefined;
  /** The edit panel. It is a feature of its own, so the route brings it. */
  editor: ComponentType<EditorProps>;
}

export function ResultsPage({ designId, editor }: ResultsPageProps): ReactElement {
  usePageTitle('Your Dream Gowns');
  const { status } = useSession();
  const store = useStore();
  const draft = useDraft()?.draft;
  if (status === 'loading' || !store || !draft) return <PageLoading />;

  if (status !== 'signed-out') return <HerResults store={store} designId={designId} editor={editor} />;
  if (designId || !pendingRequest(draft)) return <SignInInvitation />;
  return <Navigate to="/auth" search={{ tab: 'signup', redirect: '/design-results' }} replace />;
}

interface HerResultsProps extends ResultsPageProps {
  store: LocalStore;
}

/** With no design in the address: the run under way, else one asked for or cut short, else her latest design. */
function HerResults({ store, designId, editor }: HerResultsProps): ReactElement {
  const navigate = useNavigate();
  const run = useGeneration(store);
  const generation = !designId || designId === run?.design?.id ? run : null;
  const named = useDesign(designId ?? '');
  const latest = useDesigns(1);
  const madeId = generation?.design?.id;

  // Only on arrival. The draft syncs, and a page left open on another device must not draw it too.
  const [checked, setChecked] = useState<LocalStore>();
  useLayoutEffect(() => {
    if (!designId) void continueGeneration(store).then(() => setChecked(store));
  }, [store, designId]);

  useEffect(() => {
    if (!madeId || designId) return;
    void navigate({ to: '/design-results', search: { design: madeId }, replace: true, resetScroll: false });
  }, [madeId, designId, navigate]);

  if (generation?.elsewhere) return <DrawingElsewhere />;
  if (generation)
    return (
      <Results store={store} editor={editor} generation={generation} design={named ?? generation.design} />
    );
  const design = designId ? named : latest && (latest[0] ?? null);
  if (design === undefined || (!designId && checked !== store)) return <PageLoading />;
  return design ? (
    <Results store={store} editor={editor} generation={null} design={design} />
  ) : (
    <NoDesign named={Boolean(designId)} />
  );
}
