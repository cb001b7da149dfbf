import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useState } from 'react';
import { toast } from 'sonner';
import { useSession } from '../../local/hooks/use-session.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { buttonClass } from '../../ui/button.tsx';
import { MessagePage } from '../../ui/message-page.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { usePageTitle } from '../../ui/use-page-title.ts';
import { toFailure } from '../../workbench/failure.ts';
import { isAtStyleStep, type Received, receivePhotos } from './receive-photos.ts';

const NOTHING_SHARED = 'No photo came with that. Share the picture itself, rather than a link to it.';

/** Where another app's share sheet lands. With a photo to show for it, she goes straight on to the studio. */
export function SharedPhotoPage(): ReactElement {
  usePageTitle('Shared Photo');
  const navigate = useNavigate();
  const store = useStore();
  const settled = useSession().status !== 'loading';
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    function report({ added, problems }: Received): void {
      if (added === 0) {
        setProblem(problems[0] ?? NOTHING_SHARED);
        return;
      }
      // At an earlier step, the studio itself says that the photo is waiting.
      if (store && isAtStyleStep(store.draft.value)) toast.success(`${added} photo(s) added successfully`);
      if (problems.length > 0) {
        toast.error(`${problems.length} photo(s) failed to process`, { description: problems[0] });
      }
      void navigate({ to: '/design', replace: true });
    }
    if (!store || !settled) return;
    receivePhotos(store).then(report, (error) => setProblem(toFailure(error, NOTHING_SHARED).message));
  }, [store, settled, navigate]);

  if (!problem) return <PageLoading />;
  const onward = (
    <Link to="/design" replace className={buttonClass('solid')}>
      Go to the studio
    </Link>
  );
  return (
    <MessagePage title="We couldn't add that" actions={onward}>
      {problem}
    </MessagePage>
  );
}
