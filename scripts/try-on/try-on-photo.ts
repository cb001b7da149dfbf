import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { type SignUp, signedInSchema } from '../../src/domain/api/account.ts';
import { MAX_BATCH, pullResponseSchema } from '../../src/domain/api/sync.ts';
import { currentVersion, designSchema } from '../../src/domain/documents/design.ts';
import { rulesOf } from '../../src/domain/documents/kinds.ts';
import type { Gown } from '../../src/domain/gown/gown.ts';
import { CATEGORY_OPTIONS } from '../../src/domain/gown/options/categories.ts';
import { readGown } from '../../src/language/read-gown.ts';
import type { Outcome } from './outcome.ts';
import { finishDesign, putOnPaidPlan } from './photoreal.ts';
import {
  button,
  choosePhoto,
  confirmPhoto,
  consent,
  newAccount,
  problem,
  promptBox,
  readPicture,
  submitSignUp,
  viewPicture,
} from './studio-screens.ts';

/** Without a GPU, drawing runs in software. */
const STEP_TIMEOUT_MS = 300_000;
const SYNC_POLL_MS = 250;

interface Fitting {
  url: string;
  dataDir: string;
  photo: string;
  description: string;
  inspiration: string[];
  photoreal?: boolean;
}

/** Goes through the screens as a new visitor, so that one photo's draft can't affect the next. */
export async function tryOnPhoto(browser: Browser, fitting: Fitting): Promise<Outcome> {
  const { url, dataDir, photo, photoreal } = fitting;
  const account = newAccount();
  const context = await browser.newContext({
    baseURL: url,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(STEP_TIMEOUT_MS);
  try {
    const page = await context.newPage();
    await page.goto('/design');
    await offerPhoto(page, photo);
    if (!(await problem(page).isVisible())) await generate(page, fitting, account);
    if (await problem(page).isVisible()) return { kind: 'refused', message: await problem(page).innerText() };

    if (await button(page, 'Draw the back').isVisible())
      throw new Error(`The back failed to draw for ${photo}.`);
    const front = await readPicture(viewPicture(page, 'front'));
    const back = await readPicture(viewPicture(page, 'back'));
    const drawn = { kind: 'drawn', front, back, gown: await savedGown(page) } as const;
    if (!photoreal) return drawn;
    await putOnPaidPlan(dataDir, account.email);
    return { ...drawn, finish: await finishDesign(page) };
  } finally {
    await context.close();
  }
}

async function offerPhoto(page: Page, photo: string): Promise<void> {
  const answer = consent(page).or(problem(page)).first();
  await choosePhoto(page, photo);
  await answer.waitFor();

  const shrink = button(page, 'Shrink it for me');
  if (!(await shrink.isVisible())) return;
  console.error(`${photo} is over 10 MB, so it is being shrunk.`);
  await shrink.click();
  await answer.waitFor();
}

async function offerInspiration(page: Page, files: string[]): Promise<void> {
  await button(page, 'Upload Inspirational Photo').click();
  await choosePhoto(page, files);
  const added = button(page, `Remove inspiration ${files.length}`);
  await added.or(problem(page)).first().waitFor();
  if (await button(page, 'Shrink it for me').isVisible()) {
    await button(page, 'Shrink it for me').click();
    await added
      .or(problem(page).filter({ hasNotText: 'under 10MB' }))
      .first()
      .waitFor();
  }
  if (files.length > 1 && (await added.isVisible())) await page.getByRole('radio', { name: 'Blend' }).check();
}

async function generate(page: Page, { description, inspiration }: Fitting, account: SignUp): Promise<void> {
  await confirmPhoto(page);
  await button(page, CATEGORY_OPTIONS[readGown(description).gown.category].label).click();
  if (inspiration.length > 0) await offerInspiration(page, inspiration);
  if (await problem(page).isVisible()) return;
  await promptBox(page).fill(description);
  await button(page, 'Generate my gown').click();
  await submitSignUp(page, account);
  await button(page, 'Try other words').or(problem(page)).first().waitFor();
}

/** The Gown as the server received it. */
async function savedGown(page: Page): Promise<Gown> {
  const get = async (path: string): Promise<unknown> => (await page.request.get(path)).json();
  const { user } = signedInSchema.parse(await get('/api/auth/get-session'));
  const pull = `/api/v1/accounts/${user.id}/sync/${rulesOf('design').collection}?after=0&limit=${MAX_BATCH}`;

  for (let waitedMs = 0; waitedMs < STEP_TIMEOUT_MS; waitedMs += SYNC_POLL_MS) {
    const design = pullResponseSchema.parse(await get(pull)).documents.find(({ kind }) => kind === 'design');
    if (design) return currentVersion(designSchema.parse(design.data)).gown;
    await sleep(SYNC_POLL_MS);
  }
  throw new Error('The design was drawn, but never reached the server.');
}
