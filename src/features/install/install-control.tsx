import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { useSiteSettings } from '../../local/hooks/use-site-settings.ts';
import { type InstallWay, promptInstall } from '../../local/offline/install.ts';
import { Button } from '../../ui/button.tsx';
import { useModule } from '../../ui/use-module.ts';

const loadIosSteps = (): Promise<typeof import('./ios-steps.tsx')> => import('./ios-steps.tsx');

export function InstallControl({ way }: { way: NonNullable<InstallWay> }): ReactElement | undefined {
  const { status } = useSession();
  const { brand } = useSiteSettings();
  const ios = useModule(loadIosSteps, way === 'ios' && status === 'signed-in');
  if (way === 'prompt') {
    return (
      <Button onClick={promptInstall} className="w-full">
        Install {brand.name}
      </Button>
    );
  }
  if (status === 'signed-in') return ios && <ios.IosSteps />;
  return (
    <p className="text-muted">
      Sign in before adding {brand.name} to your Home Screen, so that your work can follow you there.
    </p>
  );
}
