import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { StoredWearer } from '../../domain/documents/photo.ts';
import type { Gown } from '../../domain/gown/gown.ts';
import { describeGown, gownTitle } from '../../language/describe-gown.ts';
import { Button } from '../../ui/button.tsx';
import { useIsPhone } from '../../ui/use-media-query.ts';
import { FigurePreview } from './figure-preview.tsx';
import { DraftPhoto } from './photo-stage.tsx';
import { StepLayout } from './step-layout.tsx';
import { useGenerate } from './use-generate.ts';

interface SharedGownStepProps {
  wearer: StoredWearer;
  gown: Gown;
  canDraw: boolean;
  onDrop: () => void;
}

/** The last step when she came with a gown already chosen: there is nothing to describe. */
export function SharedGownStep({ wearer, gown, canDraw, onDrop }: SharedGownStepProps): ReactElement {
  const { isVisitor, running, ready, generate } = useGenerate(canDraw);
  const isPhone = useIsPhone();
  const stage =
    wearer.kind === 'photo' ? <DraftPhoto photo={wearer} /> : <FigurePreview figure={wearer.figure} />;
  return (
    <StepLayout
      heading="Try It On"
      intro="We will draw this very gown on you. Afterwards it is yours to change."
      stage={!isPhone && stage}
    >
      <div className="border-l border-gilt pl-5">
        <p className="headline text-3xl">{gownTitle(gown)}</p>
        <p className="mt-2 text-sm leading-relaxed text-pretty text-muted">{describeGown(gown)}</p>
      </div>
      <div className="text-center">
        <Button disabled={!ready} onClick={generate} className="w-full">
          Generate my gown <ArrowRight aria-hidden />
        </Button>
        <p className="mt-3 text-xs text-muted empty:hidden">
          {isVisitor && 'You will be asked to sign up, free. Everything here is kept.'}
          {running && 'Your last gown is still being drawn.'}
        </p>
        <Button look="link" onClick={onDrop} className="mt-2">
          Design my own instead
        </Button>
      </div>
    </StepLayout>
  );
}
