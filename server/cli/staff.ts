import type { Command } from './command.ts';

export const STAFF_COMMANDS: Command[] = [];
