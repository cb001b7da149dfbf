import { type ReactElement, useState } from 'react';
import type { Client } from '../../../domain/boutique/client.ts';
import type { ShopStore } from '../../../local/store/shop-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { attempt } from '../../../workbench/attempt.ts';

export function DeleteClient({ shop, client }: { shop: ShopStore; client: Client }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button look="link" aria-haspopup="dialog" onClick={() => setAsking(true)} className="text-alert">
        Delete this client
      </Button>
      {isAsking && (
        <Dialog
          title={`Delete ${client.name}?`}
          description="Her photos, gowns, measurements and notes go from all of the shop's tablets and from the server, for good. What was sent to her phone stays hers."
          onClose={close}
          actions={
            <>
              <Button onClick={() => attempt(shop.deleteClient(client.id))}>Delete for good</Button>
              <Button look="outline" onClick={close}>
                Keep her
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
