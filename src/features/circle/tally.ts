import type { LinkData, LinkedGown } from '../../domain/documents/link.ts';

export interface Standing {
  gown: LinkedGown;
  /** The name of each voter, which may be empty. */
  voters: string[];
}

/** The votes at these links for each version that they show, in the order first shown. */
export function tally(links: Pick<LinkData, 'gowns' | 'votes'>[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const { gowns, votes } of links) {
    for (const [position, gown] of gowns.entries()) {
      const key = `${gown.designId}/${gown.versionId}`;
      const standing = standings.get(key) ?? { gown, voters: [] };
      standing.voters.push(...votes.filter((vote) => vote.gown === position).map(({ name }) => name));
      standings.set(key, standing);
    }
  }
  return [...standings.values()];
}
