import type { ReactElement } from 'react';
import { CLAIM_LABELS, REMEDY_LABELS } from '../../../domain/orders/labels.ts';
import type { Claim } from '../../../domain/orders/order.ts';
import { StoredImage } from '../../stored-image.tsx';
import { Section, Words } from '../parts.tsx';

export function ClaimList({ claims }: { claims: Claim[] }): ReactElement | null {
  if (claims.length === 0) return null;
  return (
    <Section title="Alterations and claims">
      <ul className="space-y-6">
        {claims.toReversed().map(({ id, kind, message, photos, resolution }) => (
          <li key={id} className="space-y-3 text-sm">
            <p className="flex justify-between gap-4">
              <span className="font-medium">{CLAIM_LABELS[kind]}</span>
              <span className="text-muted">{resolution ? REMEDY_LABELS[resolution.remedy] : 'Open'}</span>
            </p>
            <Words>{message}</Words>
            <div className="flex flex-wrap gap-2 empty:hidden">
              {[...new Set(photos.map(({ hash }) => hash))].map((hash, index) => (
                <span key={hash} className="size-24 overflow-hidden bg-linen">
                  <StoredImage hash={hash} alt={`Your photo ${index + 1}`} thumbnail />
                </span>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
