import { DEFAULT_SHOP_ALLOWANCE } from '../../../src/domain/boutique/allowance.ts';
import type { Services } from '../../services.ts';
import { approveShop } from '../boutiques/admin/decisions.ts';
import { requireShop } from '../boutiques/admin/shop-list.ts';
import { applyAsShop } from '../boutiques/applications.ts';
import { changeAccount } from '../sync/change-account.ts';
import { daysAgo } from './as-of.ts';
import { addAccount } from './people.ts';

/** Two that are approved, and one that is waiting. */
export async function addBoutiques(services: Services, actorId: string): Promise<void> {
  for (const [index, days] of [200, 45, 2].entries()) {
    const name = `Sample boutique ${index + 1}`;
    await daysAgo(days, async () => {
      const accountId = await addAccount(services.database, name);
      await changeAccount(services, accountId, async (transaction) => {
        await applyAsShop(transaction, accountId, { name, whereabouts: '1 Sample Street', message: '' });
        const dealing = { transaction, actorId, shop: await requireShop(transaction, accountId) };
        if (days > 2) await approveShop(dealing, { name, allowance: DEFAULT_SHOP_ALLOWANCE });
      });
    });
  }
}
