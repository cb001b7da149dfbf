import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Figure } from '../../domain/figure.ts';
import { Button } from '../../ui/button.tsx';
import { FigureControls } from '../../workbench/figure/figure-controls.tsx';
import { FigurePreview } from './figure-preview.tsx';
import { StepLayout } from './step-layout.tsx';

interface FigureStepProps {
  figure: Figure;
  onChange: (figure: Figure) => void;
  onContinue: () => void;
  onUsePhoto: () => void;
}

export function FigureStep({ figure, onChange, onContinue, onUsePhoto }: FigureStepProps): ReactElement {
  return (
    <StepLayout
      heading="Choose Your Figure"
      intro="She stands in for you until you have a photo to hand."
      stage={<FigurePreview figure={figure} />}
    >
      <FigureControls figure={figure} onChange={onChange} />
      <div className="flex flex-col items-center gap-2 pt-2">
        <Button onClick={onContinue} className="w-full">
          Continue with this figure <ArrowRight aria-hidden />
        </Button>
        <Button look="link" onClick={onUsePhoto}>
          Use a photo instead
        </Button>
      </div>
    </StepLayout>
  );
}
