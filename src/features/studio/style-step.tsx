import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Draft, Method } from '../../domain/documents/draft.ts';
import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { Category } from '../../domain/gown/gown.ts';
import { CATEGORY_OPTIONS } from '../../domain/gown/options/categories.ts';
import { MAX_DESCRIPTION_LENGTH } from '../../language/read-gown.ts';
import { track } from '../../local/analytics.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { requestIn } from '../../workbench/design-request.ts';
import { PromptBox } from '../../workbench/prompt-box.tsx';
import { FabricChoice } from './fabric-choice.tsx';
import { FigurePreview } from './figure-preview.tsx';
import { InspirationPanel } from './inspiration/inspiration-panel.tsx';
import { MethodChooser } from './method-chooser.tsx';
import { DraftPhoto } from './photo-stage.tsx';
import { Quiz } from './quiz.tsx';
import { StepLayout } from './step-layout.tsx';
import { chooseMethod } from './steps.ts';
import { SuggestionChips } from './suggestion-chips.tsx';
import { useGenerate } from './use-generate.ts';

const PLACEHOLDERS: Record<Category, string> = {
  wedding: 'Ivory satin ball gown, sweetheart neckline, chapel train',
  evening: 'Emerald satin column with a V-neck',
  cocktail: 'Knee-length black lace A-line with long sleeves',
};

const INSPIRATION_PLACEHOLDER = 'Describe any modifications to the inspirational photo (optional)...';

const HEADINGS: Record<Method, { heading: string; intro: string }> = {
  prompt: {
    heading: 'Describe Your Style',
    intro: 'Name the shape, neckline, fabric and colour you love. We will suggest whatever you leave unsaid.',
  },
  inspiration: {
    heading: 'Show Us a Dress',
    intro: 'Add photos of dresses you love. We read their shape, colour and cloth, and cut the gown for you.',
  },
  quiz: {
    heading: 'Find Your Style',
    intro: 'Eight questions, answered in pictures.',
  },
};

const UNDO_MS = 10_000;
const FOOTNOTE = 'mt-3 text-center text-xs text-muted';

interface StyleStepProps {
  wearer: StoredWearer;
  category: Category;
  draft: Draft;
  canDraw: boolean;
  onEdit: (changes: Partial<Draft>) => void;
}

export function StyleStep({ wearer, category, draft, canDraw, onEdit }: StyleStepProps): ReactElement {
  const isPhone = useIsPhone();
  const { message } = draft;
  const method = draft.method ?? 'prompt';
  const request = requestIn(draft);
  const isTooLong = method !== 'quiz' && message.length > MAX_DESCRIPTION_LENGTH;
  const { isVisitor, running, ready, generate } = useGenerate(canDraw && request !== null && !isTooLong);

  function changeMethod(next: Method): void {
    const { inspirationPhotos, inspirationIntent } = draft;
    onEdit(chooseMethod(next));
    track('design_method_selected', { method: next });
    if (next === 'quiz' || (message.trim() === '' && inspirationPhotos.length === 0)) return;
    const undo = (): void => onEdit({ method, message, inspirationPhotos, inspirationIntent });
    toast(inspirationPhotos.length > 0 ? 'Your photos and words were cleared' : 'Your words were cleared', {
      action: { label: 'Undo', onClick: undo },
      duration: UNDO_MS,
    });
  }

  const stage =
    wearer.kind === 'photo' ? <DraftPhoto photo={wearer} /> : <FigurePreview figure={wearer.figure} />;
  const setMessage = (text: string): void => onEdit({ message: text });
  const isInspired = method === 'inspiration';
  return (
    <StepLayout
      {...HEADINGS[method]}
      // On a phone the keyboard needs the room.
      stage={!isPhone && stage}
    >
      <MethodChooser chosen={method} onChoose={changeMethod} />
      {isInspired && <InspirationPanel />}
      {method !== 'quiz' && (
        <>
          <PromptBox
            label={isInspired ? 'Your changes' : `Your ${CATEGORY_OPTIONS[category].phrase}`}
            placeholder={isInspired ? INSPIRATION_PLACEHOLDER : PLACEHOLDERS[category]}
            value={message}
            limit={MAX_DESCRIPTION_LENGTH}
            onChange={setMessage}
            onSubmit={generate}
          />
          <FabricChoice
            fabric={draft.selectedFabric}
            onChange={(selectedFabric) => onEdit({ selectedFabric })}
          />
        </>
      )}
      <div>
        {method === 'quiz' ? (
          <Quiz
            category={category}
            answers={draft.quizAnswers}
            canGenerate={ready}
            onAnswer={(quizAnswers) => onEdit({ quizAnswers })}
            onGenerate={generate}
          />
        ) : (
          <Button disabled={!ready} onClick={generate} className="w-full">
            Generate my gown <ArrowRight aria-hidden />
          </Button>
        )}
        {isInspired && !request && <p className={FOOTNOTE}>Please upload at least one inspiration photo.</p>}
        {isVisitor && (
          <p className={FOOTNOTE}>You will be asked to sign up, free. Everything here is kept.</p>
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
      {method === 'prompt' && <SuggestionChips category={category} message={message} onChange={setMessage} />}
    </StepLayout>
  );
}
