import { useRouter } from '@tanstack/react-router';
import { useCallback, useState } from 'react';

/** The design she last opened from each entry of the tab's history. */
const opened = new Map<string | undefined, string>();

/** Lets Back return her to the card she left by. The router can't: the list is not there yet when it scrolls. */
export function useHerPlace(): { leftBy: string | undefined; leaveBy(designId: string): void } {
  const { history } = useRouter();
  const [leftBy] = useState(() => opened.get(history.location.state.key));
  const leaveBy = useCallback(
    (designId: string) => void opened.set(history.location.state.key, designId),
    [history],
  );
  return { leftBy, leaveBy };
}
