import { DESIGN_COUNT_PATH, type DesignCount } from '../../domain/api/counter.ts';
import { unreachable } from './api-error.ts';
import { requestPlainly } from './plain-request.ts';

export async function requestDesignCount(): Promise<DesignCount> {
  const { total } = await requestPlainly(DESIGN_COUNT_PATH);
  if (typeof total !== 'number') throw unreachable();
  return { total };
}
