import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Locator, Page } from '@playwright/test';
import type { View } from '../../src/domain/picture.ts';
import type { PlanId } from '../../src/domain/plans.ts';
import { ROOT } from '../lib/paths.ts';
import { serverCommand } from '../lib/server-command.ts';
import type { FinishOutcome } from './outcome.ts';
import { button, readPicture } from './studio-screens.ts';

/** A free account's pictures would be watermarked. */
const PLAN: PlanId = 'basic_9_90';
/** Longer than the server gives a provider for both sides. */
const FINISH_TIMEOUT_MS = 20 * 60_000;

export const finishBar = (page: Page): Locator => page.getByRole('region', { name: 'Photoreal finish' });

export function photorealPicture(page: Page, view: View): Locator {
  return page.getByRole('img', { name: new RegExp(`^${view} view, a photoreal`, 'i') });
}

/** Answers the consent dialog. */
export async function agreeToFinish(page: Page): Promise<void> {
  await page.getByRole('checkbox', { name: '18 or over' }).check();
  await button(page, 'I agree').click();
}

export async function putOnPaidPlan(dataDir: string, email: string): Promise<void> {
  const command = await serverCommand('plan', email, PLAN);
  await promisify(execFile)(process.execPath, command, {
    cwd: ROOT,
    env: { ...process.env, DATA_DIR: dataDir },
  });
}

/** Asks once for the design on show, and never again: each try may be billed. */
export async function finishDesign(page: Page): Promise<FinishOutcome> {
  await button(page, 'Make it photoreal').click();
  await agreeToFinish(page);
  const failure = finishBar(page).getByRole('alert');
  await photorealPicture(page, 'back').or(failure).first().waitFor({ timeout: FINISH_TIMEOUT_MS });
  if (await failure.isVisible()) {
    const [message = ''] = (await failure.innerText()).split('\n');
    return { message };
  }
  return {
    front: await readPicture(photorealPicture(page, 'front')),
    back: await readPicture(photorealPicture(page, 'back')),
  };
}
