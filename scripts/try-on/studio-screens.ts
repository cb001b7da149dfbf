import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import type { SignUp } from '../../src/domain/api/account.ts';
import type { View } from '../../src/domain/picture.ts';

// What she does on the screens, for the try-on command and the browser tests alike.

type PhotoFile = Parameters<Locator['setInputFiles']>[0];

export function newAccount(): SignUp {
  return { name: 'Try-on', email: `${randomUUID()}@example.com`, password: randomUUID() };
}

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name });
export const consent = (page: Page): Locator => page.getByRole('checkbox', { name: 'an adult who agrees' });
export const promptBox = (page: Page): Locator => page.getByRole('textbox', { name: /^Your / });
export const problem = (page: Page): Locator => page.getByRole('main').getByRole('alert').first();

export function viewPicture(page: Page, view: View): Locator {
  return page.getByRole('img', { name: new RegExp(`^${view} view`, 'i') });
}

export async function choosePhoto(page: Page, file: PhotoFile): Promise<void> {
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function confirmPhoto(page: Page): Promise<void> {
  await consent(page).check();
  await button(page, 'Use this photo').click();
}

export async function submitSignUp(page: Page, { name, email, password }: SignUp): Promise<void> {
  await page.getByRole('textbox', { name: 'Full name' }).fill(name);
  await fillCredentials(page, email, password);
  await button(page, 'Create Account').click();
}

export async function submitSignIn(page: Page, { email, password }: Omit<SignUp, 'name'>): Promise<void> {
  await fillCredentials(page, email, password);
  await button(page, /^Sign In$/).click();
}

async function fillCredentials(page: Page, email: string, password: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
}

/** The picture on screen at its own size, as a PNG. */
export async function readPicture(picture: Locator): Promise<Buffer> {
  const dataUrl = await picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const canvas = document.createElement('canvas');
    canvas.width = image.naturalWidth;
    canvas.height = image.naturalHeight;
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return canvas.toDataURL('image/png');
  });
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
}
