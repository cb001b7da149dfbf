import { Delete } from 'lucide-react';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { isRightPin } from '../../../domain/boutique/hash-pin.ts';
import { type PinHash, pinSchema } from '../../../domain/boutique/pin.ts';
import { guessPin, pinWaitMs } from '../../../local/tablet/pin-guesses.ts';
import { Button } from '../../../ui/button.tsx';
import { countOf } from '../../../ui/format.ts';
import { PinField } from './pin-field.tsx';

const KEY =
  'grid h-16 place-items-center border border-rule bg-card font-display text-3xl lining-nums active:bg-linen';

export function describeWait(waitMs: number): string {
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds > 60 ? countOf(Math.ceil(seconds / 60), 'minute') : countOf(seconds, 'second');
  return `Too many wrong PINs. Try again in ${wait}.`;
}

export function PinPad({ pin, onRight }: { pin: PinHash; onRight: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState('');
  const [busy, setBusy] = useState(false);
  const [waitMs, setWaitMs] = useState(pinWaitMs);
  useEffect(() => {
    const timer = setInterval(() => setWaitMs(pinWaitMs()), 1000);
    return () => clearInterval(timer);
  }, []);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { error } = pinSchema.safeParse(typed);
    if (error) return setFault(error.issues[0]?.message ?? '');
    setBusy(true);
    const outcome = await guessPin(() => isRightPin(typed, pin)).finally(() => setBusy(false));
    if (outcome === 'right') return onRight();
    setTyped('');
    setFault("That isn't the PIN.");
    setWaitMs(pinWaitMs());
  }

  function type(next: string): void {
    setTyped(next.replace(/\D/g, ''));
    setFault('');
  }

  const digitKey = (digit: string): ReactElement => (
    <button key={digit} type="button" onClick={() => type(typed + digit)} className={KEY}>
      {digit}
    </button>
  );

  return (
    <form noValidate onSubmit={submit}>
      {/* The keys below stand in for the tablet's keyboard, which would cover half the screen. */}
      <PinField
        label="Staff PIN"
        inputMode="none"
        autoFocus
        value={typed}
        onChange={({ target }) => type(target.value)}
      />
      <p role="alert" className="min-h-9 py-2 text-sm text-alert">
        {waitMs > 0 && !busy ? describeWait(waitMs) : fault}
      </p>
      <div className="grid grid-cols-3 gap-2">
        {[...'123456789'].map(digitKey)}
        <button
          type="button"
          aria-label="Delete a digit"
          onClick={() => type(typed.slice(0, -1))}
          className={KEY}
        >
          <Delete aria-hidden strokeWidth={1.2} className="size-6" />
        </button>
        {digitKey('0')}
        <Button type="submit" disabled={busy || waitMs > 0} className="px-0!">
          Unlock
        </Button>
      </div>
    </form>
  );
}
