import { type ReactElement, useState } from 'react';
import { newPinSchema, type ShopDetail } from '../../../domain/api/admin-boutiques.ts';
import { postAsStaff } from '../../../local/api/admin-api.ts';
import { read } from '../../../local/api/request.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Action } from '../../../workbench/admin/action.tsx';
import { When } from '../../../workbench/admin/cells.tsx';
import { PanelActions } from '../../../workbench/admin/detail-panel.tsx';
import { Section, Words } from '../orders/record-parts.tsx';

const STAYS = 'What is already on it stays there, behind the PIN.';

export function Tablets({ shop }: { shop: ShopDetail }): ReactElement {
  const signOut = async (sessionId: string | null): Promise<string> => {
    await postAsStaff(`/boutiques/${shop.id}/sign-out`, { sessionId });
    return 'Signed out.';
  };
  return (
    <Section title="Tablets">
      {shop.tablets.length === 0 && <Words>None is signed in.</Words>}
      <ul className="text-sm">
        {shop.tablets.map(({ id, device, signedInAt, lastActiveAt }) => (
          <li
            key={id}
            className="flex items-center justify-between gap-4 border-b border-rule py-3 *:last:shrink-0"
          >
            <div className="min-w-0">
              <p className="font-medium">{device}</p>
              <p className="text-xs text-muted">
                Signed in <When at={signedInAt} exact />
              </p>
              <p className="text-xs text-muted">
                Last seen <When at={lastActiveAt} />
              </p>
            </div>
            <Action
              label="Sign out"
              description={`${device} stops syncing at once. ${STAYS}`}
              initial={{}}
              run={() => signOut(id)}
            />
          </li>
        ))}
      </ul>
      <PanelActions>
        {shop.tablets.length > 1 && (
          <Action
            label="Sign out all"
            description="For when the shop cannot tell which was lost. The others sign in again, and lose nothing."
            initial={{}}
            run={() => signOut(null)}
          />
        )}
        {shop.status === 'approved' && shop.hasPin && <PinAction shop={shop} />}
      </PanelActions>
    </Section>
  );
}

function PinAction({ shop: { id, name } }: { shop: ShopDetail }): ReactElement {
  const [pin, setPin] = useState<string>();
  return (
    <>
      <Action
        label="Reset PIN"
        description={`The PIN opens every client's photos, so be sure that it is ${name} who is asking.`}
        initial={{}}
        run={async () => {
          setPin((await read(await postAsStaff(`/boutiques/${id}/pin`), newPinSchema)).pin);
          return 'The PIN has been reset.';
        }}
      />
      {pin && (
        <Notice tone="note" title={`The new PIN is ${pin}`}>
          It is shown only now. Each tablet takes it when it next connects.
        </Notice>
      )}
    </>
  );
}
