import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/test-server.ts';
import { HOME_BUDGET_BYTES, homeBudget } from './home-budget.ts';

async function buildWithHome(home) {
  const root = await scratchFolder();
  const files = {
    'index.html': '<script type="module">import("./src/routes/-home.tsx")</script>',
    'src/routes/-home.tsx': home,
    'src/heavy.ts': `console.log("${randomBytes(HOME_BUDGET_BYTES).toString('base64')}");`,
    'src/engine/engine.ts': 'console.log("drawn");',
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  await build({ root, configFile: false, logLevel: 'silent', plugins: [homeBudget()] });
}

test('the build fails if the home page imports too much, or the engine', async () => {
  await expect(buildWithHome('import "../heavy.ts";')).rejects.toThrow(
    /home page runs \d+ of its 150000 bytes/,
  );
  await expect(buildWithHome('import "../engine/engine.ts";')).rejects.toThrow(/home page imports .*engine/);
});

test('what it loads on use does not count', async () => {
  const onUse = 'onclick = () => [import("../heavy.ts"), import("../engine/engine.ts")];';
  await expect(buildWithHome(onUse)).resolves.toBeUndefined();
});
