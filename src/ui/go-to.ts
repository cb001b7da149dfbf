import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';

let navigateTo: ((href: string) => void) | undefined;

/** Opens one of our pages from outside React, as a toast's button must. */
export function goTo(href: string): void {
  navigateTo?.(href);
}

/** Called once, by the shell. */
export function useGoTo(): void {
  const navigate = useNavigate();
  useEffect(() => {
    navigateTo = (href): void => void navigate({ href });
  }, [navigate]);
}
