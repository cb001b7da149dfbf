import { clsx } from 'clsx';
import { type ComponentProps, type KeyboardEvent, type ReactElement, useLayoutEffect, useRef } from 'react';

const MAX_HEIGHT_PX = 150;

interface GrowingTextareaProps extends Omit<ComponentProps<'textarea'>, 'value' | 'ref' | 'onKeyDown'> {
  value: string;
  /** Shift+Enter makes a new line instead. */
  onEnter: () => void;
}

export function GrowingTextarea({ value, onEnter, className, ...props }: GrowingTextareaProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.style.height = '';
    const borders = element.offsetHeight - element.clientHeight;
    if (value) element.style.height = `${Math.min(element.scrollHeight + borders, MAX_HEIGHT_PX)}px`;
  }, [value]);

  function watchForEnter(event: KeyboardEvent): void {
    // While composing Chinese or Japanese, Enter picks a character. Safari marks that only by key code 229.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== 'Enter' || event.shiftKey || composing) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <textarea
      ref={box}
      value={value}
      onKeyDown={watchForEnter}
      className={clsx(
        'block w-full resize-none border border-edge bg-card px-4 text-base outline-offset-0 placeholder:text-muted/85 aria-invalid:border-alert',
        className,
      )}
      {...props}
    />
  );
}
