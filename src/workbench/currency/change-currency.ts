import { CURRENCIES, isCurrency } from '../../domain/money.ts';
import { chooseCurrency } from '../../local/currency/choose-currency.ts';
import { loadToast } from '../../ui/lazy-toasts.tsx';

export async function changeCurrency(code: string): Promise<void> {
  if (!isCurrency(code)) return;
  const isSaved = await chooseCurrency(code).then(
    () => true,
    () => false,
  );
  const toast = await loadToast();
  const id = 'currency';
  if (!isSaved) toast.error('Error', { id, description: 'Failed to save currency preference' });
  else
    toast('Currency Updated', { id, description: `Prices are shown in ${code} (${CURRENCIES[code].name}).` });
}
