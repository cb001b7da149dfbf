import { expect } from '@playwright/test';
import { button } from '../../scripts/try-on/studio-screens.ts';
import { newId } from '../../src/domain/id.ts';
import { onServer } from './support/device.ts';
import { putOnPlan } from './support/operator.ts';
import { seedDesigns, signUpByApi } from './support/seed.ts';
import { drawSmallFigures } from './support/spare-engine.ts';
import { expectAccessible, ONLINE_ONLY, test } from './support/studio.ts';

test.use(ONLINE_ONLY);

async function shareHerDesign({ request }, linkId: string) {
  const { user } = await (await request.get('/api/auth/get-session')).json();
  const root = `/api/v1/accounts/${user.id}`;
  const { documents } = await (await request.get(`${root}/sync/designs`)).json();
  const [{ id: versionId, gown, front }] = documents[0].data.versions;
  const gowns = [{ designId: documents[0].id, versionId, gown, front: front.hash, back: null }];
  const terms = { purpose: 'share', caption: '', label: '', onForm: false, days: null };
  const data = { type: 'create-link', linkId, gowns, ...terms };
  await expect(await request.put(`${root}/commands/${newId()}`, { data })).toBeOK();
}

test('Premium alone has share analytics and the fabric study @thorough', async ({
  page,
  context,
  request,
}) => {
  const account = await signUpByApi(context);
  const [id] = await seedDesigns(context, [{ words: 'ivory satin column gown' }]);
  const linkId = newId() + newId();
  await shareHerDesign(context, linkId);
  await expect(await request.get(`/api/v1/links/${linkId}`)).toBeOK();
  await drawSmallFigures(context);

  const analytics = page.getByRole('region', { name: 'Share analytics' });
  await page.goto('/dashboard/trusted-circle');
  await expect(analytics).toContainText('Premium ranks your designs');
  await putOnPlan(account, 'premium_19_90');
  await page.reload();
  await expect(analytics.getByRole('listitem')).toContainText(['1 view · 0 votes · 0 comments']);
  await expectAccessible(page);

  await page.goto(`/design-results?design=${id}`);
  const study = page.getByRole('region', { name: 'Fabric study' });
  await button(page, 'Draw the study').click();
  await expect(study.getByRole('listitem')).toHaveCount(12);
  await expect(study.getByRole('listitem').first().locator('img')).toBeVisible();
  await expectAccessible(page);
  await study.getByRole('button', { name: 'Velvet' }).click();
  await expect
    .poll(async () => (await onServer(context, 'designs'))[0].versions.at(-1).gown.fabrics)
    .toEqual({ bodice: 'velvet', skirt: 'velvet' });
});
