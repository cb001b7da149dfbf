import { BILLING_COMMANDS } from './cli/billing.ts';
import type { Command } from './cli/command.ts';
import { ERASURE_COMMANDS } from './cli/erasure.ts';
import { IMAGE_PROVIDER_COMMANDS } from './cli/image-provider.ts';
import { INBOX_COMMANDS } from './cli/inbox.ts';
import { MAIL_COMMANDS } from './cli/mail.ts';
import { SAMPLE_COMMANDS } from './cli/sample.ts';
import { SERVING_COMMANDS } from './cli/serving.ts';
import { STAFF_COMMANDS } from './cli/staff.ts';
import { readSettings } from './platform/settings.ts';
import { StartupError } from './platform/startup-error.ts';

const COMMANDS = [
  ...SERVING_COMMANDS,
  ...STAFF_COMMANDS,
  ...BILLING_COMMANDS,
  ...INBOX_COMMANDS,
  ...MAIL_COMMANDS,
  ...IMAGE_PROVIDER_COMMANDS,
  ...ERASURE_COMMANDS,
  ...SAMPLE_COMMANDS,
];

const USAGE = `Usage: tsx server/cli.ts <command>

${COMMANDS.map(usageLine).join('\n')}

Settings come from the environment: see docs/server.md.`;

function usageLine({ name, operands, summary }: Command): string {
  const call = [name, ...operands.map((operand) => `<${operand}>`)].join(' ');
  return `  ${call.padEnd(26)} ${summary}`;
}

async function run(words: string[]): Promise<void> {
  const [name = '--help', ...extra] = words;
  if (words.includes('-h') || name === '--help' || extra.includes('--help')) return console.log(USAGE);
  const command = COMMANDS.find((known) => known.name === name);
  if (!command || extra.length !== command.operands.length)
    throw new StartupError(`"${words.join(' ')}" is not a command.\n\n${USAGE}`);
  await command.run(readSettings(process.env), extra);
}

await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
});
