import { parseArgs } from 'node:util';
import { DOUBLE_KINDS, startImageDouble } from './image-double.ts';

const USAGE = `Usage: tsx tests/doubles/image-providers/serve.ts <${DOUBLE_KINDS.join(' | ')}> [--port N] [--play NAME ...]`;

async function serve(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: '0' },
      play: { type: 'string', multiple: true, default: [] },
    },
  });
  const kind = DOUBLE_KINDS.find((known) => known === positionals.join(' '));
  if (!kind) throw new Error('Name one provider.');
  const double = await startImageDouble(kind, { port: Number(values.port), report: console.log });
  double.play(...values.play);
  console.log(double.url);
  console.log(
    Object.entries(double.settings)
      .map(([name, value]) => `${name}=${value}`)
      .join(' '),
  );
}

await serve().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(1);
});
