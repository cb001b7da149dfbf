import { createInterface } from 'node:readline';
import { z } from 'zod';
import { CATEGORIES, type Gown, gownSchema } from '../src/domain/gown/gown.ts';
import { DescriptionError, readGown } from '../src/language/read-gown.ts';

const EXAMPLE = '{"text":"ivory satin ball gown"}';

const requestSchema = z.object({
  text: z.string(),
  gown: gownSchema.nullish(),
  category: z.enum(CATEGORIES).nullish(),
});

function answer(line: string): { gown: Gown; unknown: string[] } | { error: string } {
  try {
    const { text, gown, category } = requestSchema.parse(JSON.parse(line));
    const reading = readGown(text, { gown: gown ?? undefined, category: category ?? undefined });
    return { gown: reading.gown, unknown: reading.unknown };
  } catch (error) {
    if (error instanceof SyntaxError) return { error: `This is not JSON. A line looks like ${EXAMPLE}.` };
    if (error instanceof DescriptionError) return { error: error.message };
    if (!(error instanceof z.ZodError)) throw error;
    return {
      error: error.issues.map(({ path, message }) => `${path.join('.') || 'request'}: ${message}`).join('; '),
    };
  }
}

// A reader that stops early, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

if (process.stdin.isTTY) console.error(`Type one request a line, such as ${EXAMPLE}. Ctrl+D ends.`);

let lineNumber = 0;
for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
  lineNumber += 1;
  // Trimming also drops a byte order mark.
  const request = line.trim();
  if (request === '') continue;
  const reply = answer(request);
  if ('error' in reply) process.exitCode = 1;
  console.log(JSON.stringify('error' in reply ? { error: `Line ${lineNumber}: ${reply.error}` } : reply));
}
