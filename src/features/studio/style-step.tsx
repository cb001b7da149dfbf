import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Draft } from '../../domain/documents/draft.ts';
import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { Category } from '../../domain/gown/gown.ts';
import { CATEGORY_OPTIONS } from '../../domain/gown/options/categories.ts';
import { MAX_DESCRIPTION_LENGTH } from '../../language/read-gown.ts';
import { useSession } from '../../local/hooks/use-session.ts';
import { useStore } from '../../local/hooks/use-store.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { dismissGeneration, isRunning, useGeneration } from '../../workbench/generation.ts';
import { PromptBox } from '../../workbench/prompt-box.tsx';
import { FigurePreview } from './figure-preview.tsx';
import { DraftPhoto } from './photo-stage.tsx';
import { StepLayout } from './step-layout.tsx';
import { SuggestionChips } from './suggestion-chips.tsx';

const PLACEHOLDERS: Record<Category, string> = {
  wedding: 'Ivory satin ball gown, sweetheart neckline, chapel train',
  evening: 'Emerald satin column with a V-neck',
  cocktail: 'Knee-length black lace A-line with long sleeves',
};

interface StyleStepProps {
  wearer: StoredWearer;
  category: Category;
  message: string;
  canDraw: boolean;
  onEdit: (changes: Partial<Draft>) => void;
}

export function StyleStep({ wearer, category, message, canDraw, onEdit }: StyleStepProps): ReactElement {
  const navigate = useNavigate();
  const store = useStore();
  const isVisitor = useSession().status === 'signed-out';
  const running = isRunning(useGeneration(store));
  const isPhone = useIsPhone();
  const ready = canDraw && !running && message.trim() !== '' && message.length <= MAX_DESCRIPTION_LENGTH;

  async function generate(): Promise<void> {
    if (!ready || !store) return;
    dismissGeneration();
    store.draft.update({ generateRequested: true });
    try {
      await store.draft.flush();
    } catch {
      // The page now says why the draft isn't saved. Signing up without it would lose her work.
      return;
    }
    await navigate(
      isVisitor
        ? { to: '/auth', search: { tab: 'signup', redirect: '/design-results' } }
        : { to: '/design-results' },
    );
  }

  const stage =
    wearer.kind === 'photo' ? <DraftPhoto photo={wearer} /> : <FigurePreview figure={wearer.figure} />;
  return (
    <StepLayout
      heading="Describe Your Style"
      intro="Name the shape, neckline, fabric and colour you love. We will suggest whatever you leave unsaid."
      // On a phone the keyboard needs the room.
      stage={!isPhone && stage}
    >
      <PromptBox
        label={`Your ${CATEGORY_OPTIONS[category].phrase}`}
        placeholder={PLACEHOLDERS[category]}
        value={message}
        limit={MAX_DESCRIPTION_LENGTH}
        onChange={(text) => onEdit({ message: text })}
        onSubmit={generate}
      />
      <div>
        <Button disabled={!ready} onClick={generate} className="w-full">
          Generate my gown <ArrowRight aria-hidden />
        </Button>
        {isVisitor && (
          <p className="mt-3 text-center text-xs text-muted">
            You will be asked to sign up, free. Everything here is kept.
          </p>
        )}
      </div>
      {running && (
        <Notice
          tone="note"
          actions={
            <Link to="/design-results" className={buttonClass('outline')}>
              See it take shape
            </Link>
          }
        >
          Your last gown is still being drawn.
        </Notice>
      )}
      <SuggestionChips category={category} message={message} onChange={(text) => onEdit({ message: text })} />
    </StepLayout>
  );
}
