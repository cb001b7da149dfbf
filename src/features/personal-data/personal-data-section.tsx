import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { DeleteAccountSection } from './delete-account-section.tsx';
import { ExportSection } from './export-section.tsx';
import { PhotorealSection } from './photoreal-section.tsx';
import { PhotosSection } from './photos-section.tsx';

export function PersonalDataSection(): ReactElement | null {
  const { account } = useSession();
  if (!account) return null;
  return (
    <>
      <PhotorealSection />
      <PhotosSection />
      <ExportSection accountId={account.id} />
      <DeleteAccountSection accountId={account.id} />
    </>
  );
}
