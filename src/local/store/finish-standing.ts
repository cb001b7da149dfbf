import { type Finish, isBeingFinished } from '../../domain/documents/finish.ts';
import type { OutboxRow } from '../device/device-database.ts';

export type VersionRef = Pick<Finish, 'designId' | 'versionId'>;

/** A finish as it will be once the server has heard everything from this device. */
export interface FinishStanding extends Pick<Finish, 'error' | 'front' | 'back'> {
  /** 'unsent' while the request is on this device. */
  phase: Finish['phase'] | 'unsent';
  /** Unknown until the server has heard a request. */
  isRetryIncluded?: boolean;
}

const NOTHING_MADE = { error: null, front: null, back: null };

export function isUnderWay(standing: FinishStanding | null | undefined): boolean {
  if (!standing) return false;
  const { phase } = standing;
  return phase === 'unsent' || isBeingFinished({ phase });
}

/** Whether the command bears on this version's finish. */
export function concerns({ designId, versionId }: VersionRef, { command }: OutboxRow): boolean {
  if (command.type === 'set-finish-consent') return command.providerId === null;
  if (command.type === 'delete-photo') return command.designIds.includes(designId);
  return 'versionId' in command && command.designId === designId && command.versionId === versionId;
}

/** `rows` are the commands that concern the version, oldest first. */
export function standingOf(record: Finish | null, rows: readonly OutboxRow[]): FinishStanding | null {
  const heard = rows.findLastIndex(({ key }) => key === record?.requestKey);
  return rows.slice(heard + 1).reduce<FinishStanding | null>(applyCommand, record);
}

function applyCommand(
  standing: FinishStanding | null,
  { command, refusal }: OutboxRow,
): FinishStanding | null {
  if (command.type === 'delete-photo') return null;
  if (command.type !== 'request-finish')
    return standing && isUnderWay(standing) && !refusal ? { ...standing, phase: 'cancelled' } : standing;
  // The server ignores these too.
  if (isUnderWay(standing) || (standing?.phase === 'complete' && !command.again)) return standing;
  const made = standing ?? NOTHING_MADE;
  return refusal ? { ...made, phase: 'failed', error: 'failed' } : { ...made, phase: 'unsent', error: null };
}
