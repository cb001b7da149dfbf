import { useBlocker } from '@tanstack/react-router';

/** While something fills the screen, a phone's Back gesture should close that, and not leave the design. */
export function useBackToClose(close: (() => void) | undefined): void {
  useBlocker({
    disabled: !close,
    enableBeforeUnload: false,
    shouldBlockFn: ({ action }) => {
      if (action === 'BACK') close?.();
      return action === 'BACK';
    },
  });
}
