import { type ReactElement, useMemo } from 'react';
import { encode } from 'uqr';
import { useLatest } from '../../../local/hooks/use-latest.ts';
import type { HandoverLink, HandoverStanding } from '../../../local/store/handovers.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { dayAndTime } from '../../../ui/format.ts';

function describe(standing: HandoverStanding): string {
  if (standing.stage === 'refused') return `The link couldn't be made. ${standing.reason}`;
  if (standing.stage === 'ready')
    return `Ready. It works once, until ${dayAndTime.format(standing.expiresAt)}.`;
  return standing.stage === 'used'
    ? 'Her designs are now in her own account.'
    : 'Waiting for this tablet to sync. She can scan it now, and open it later.';
}

function QrCode({ text }: { text: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      role="img"
      aria-label="QR code of her link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto mt-5 size-64 forced-color-adjust-none"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function HandoverDialog({ link, onClose }: { link: HandoverLink; onClose: () => void }): ReactElement {
  const standing = useLatest(link.standing) ?? { stage: 'unsent' };
  const url = location.origin + link.path;
  return (
    <Dialog
      title="Send to her phone"
      description="She scans this with her phone's camera, and her designs, photos and measurements are copied into her own account. Show it only to her."
      onClose={onClose}
    >
      {(standing.stage === 'unsent' || standing.stage === 'ready') && (
        <>
          <QrCode text={url} />
          <p className="mt-3 text-center text-xs break-all text-muted">{url}</p>
        </>
      )}
      <p role="status" className="mt-5 text-center text-sm">
        {describe(standing)}
      </p>
    </Dialog>
  );
}
