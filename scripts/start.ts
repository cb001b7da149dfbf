import { buildIfStale } from './lib/build-app.ts';

try {
  await buildIfStale();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
process.argv.splice(2, 0, 'serve');
await import('../server/cli.ts');
