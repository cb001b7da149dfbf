import { ArrowRight } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { Button } from '../ui/button.tsx';

export function PhotoConfirmation({ onConfirm }: { onConfirm: () => void }): ReactElement {
  const [agreed, setAgreed] = useState(false);
  const [reminded, setReminded] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (agreed) onConfirm();
    else setReminded(true);
  }

  return (
    <form onSubmit={submit} className="animate-rise">
      <label className="flex cursor-pointer items-start gap-3.5 border border-rule bg-card p-4 text-sm leading-relaxed">
        <input
          type="checkbox"
          checked={agreed}
          onChange={(event) => setAgreed(event.target.checked)}
          className="size-6 shrink-0"
        />
        This photo is of an adult who agrees to its use here.
      </label>
      {reminded && !agreed && (
        <p role="alert" className="mt-2 text-sm text-alert">
          Please tick the box to continue.
        </p>
      )}
      <Button type="submit" className="mt-3 w-full">
        Use this photo <ArrowRight aria-hidden />
      </Button>
    </form>
  );
}
