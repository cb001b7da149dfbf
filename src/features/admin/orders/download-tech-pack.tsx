import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { StaffOrder } from '../../../domain/api/admin-orders.ts';
import { sameOrigin, send } from '../../../local/api/request.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { reasonFor } from '../../../workbench/forms/request-form.tsx';

export function DownloadTechPack({
  row: { id, order },
  label,
}: {
  row: StaffOrder;
  label: string;
}): ReactElement {
  const download = useMutation({
    mutationFn: async () => {
      const response = await send(sameOrigin, `/api/admin/orders/${id}/tech-pack`);
      saveFile(
        new File([await response.blob()], `tech-pack-${order.number}.pdf`, { type: 'application/pdf' }),
      );
    },
    networkMode: 'always',
  });
  return (
    <>
      <Button look="outline" busy={download.isPending} onClick={() => download.mutate()}>
        {label}
      </Button>
      {download.error && <Notice tone="problem">{reasonFor(download.error)}</Notice>}
    </>
  );
}
