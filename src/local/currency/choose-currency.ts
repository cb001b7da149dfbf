import { type Currency, currencyOfCountry, isCurrency } from '../../domain/money.ts';
import { guarded } from '../../domain/parser.ts';
import { isObject } from '../../domain/sync/same-json.ts';
import { postJson, read, sameOrigin, send } from '../api/request.ts';
import { remembered } from '../session/remembered.ts';
import { getSession, onSessionChange } from '../session/session-state.ts';
import { showCurrency } from './shown-currency.ts';
import { countryOfTimeZone } from './time-zone-country.ts';

const DETECTION_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

const preferred = remembered('preferredCurrency', guarded(isCurrency));
const detected = remembered('detectedCurrency', guarded(isCurrency));
const detectedAt = remembered(
  'detectedCurrencyTimestamp',
  guarded((value) => typeof value === 'number'),
);

/** Counts the decisions begun, so that a slow answer cannot undo a later choice. */
let decisions = 0;

/** Call once, at start. Shows her profile's currency, else the one chosen on this device, else her country's. */
export function followCurrency(): void {
  let accountId = signedInId();
  onSessionChange(() => {
    if (signedInId() === accountId) return;
    accountId = signedInId();
    void decide();
  });
  addEventListener('storage', ({ key }) => {
    const chosen = key === preferred.key && preferred.read();
    if (chosen) showCurrency(chosen);
  });
  void decide();
}

/** The choice holds on this device at once. Rejects with an ApiError if her profile could not take it. */
export async function chooseCurrency(currency: Currency): Promise<void> {
  decisions += 1;
  preferred.write(currency);
  showCurrency(currency);
  const accountId = signedInId();
  if (!accountId) return;
  const change = { ...postJson({ preferredCurrency: currency }), method: 'PATCH' };
  await send(sameOrigin, profilePath(accountId), change);
}

async function decide(): Promise<void> {
  decisions += 1;
  const decision = decisions;
  try {
    const currency = (await savedOnProfile()) ?? preferred.read() ?? (await detect());
    if (decision === decisions) showCurrency(currency);
  } catch {
    // Her profile is out of reach, so what was last shown stands.
  }
}

async function savedOnProfile(): Promise<Currency | undefined> {
  const accountId = signedInId();
  if (!accountId) return undefined;
  const { preferredCurrency } = await read(await send(sameOrigin, profilePath(accountId)), guarded(isObject));
  return isCurrency(preferredCurrency) ? preferredCurrency : undefined;
}

async function detect(): Promise<Currency> {
  const cached = detected.read();
  if (cached && Date.now() - (detectedAt.read() ?? 0) < DETECTION_LIFETIME_MS) return cached;
  const answer = await send(sameOrigin, '/api/v1/country')
    .then((response) => read(response, guarded(isObject)))
    .catch(() => undefined);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const country = typeof answer?.country === 'string' ? answer.country : countryOfTimeZone(timeZone);
  const currency = currencyOfCountry(country ?? '');
  // A guess made without the server is not worth a week.
  if (answer) {
    detected.write(currency);
    detectedAt.write(Date.now());
  }
  return currency;
}

function signedInId(): string | undefined {
  const { status, account } = getSession();
  return status === 'signed-in' ? account.id : undefined;
}

function profilePath(accountId: string): string {
  return `/api/v1/accounts/${accountId}/profile`;
}
