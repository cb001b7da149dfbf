import type { LinkData, LinkedGown } from '../../domain/documents/link.ts';

export interface Reach {
  views: number;
  votes: number;
  comments: number;
}

type Counted = Pick<LinkData, 'gowns' | 'views' | 'votes' | 'comments'>;

export function totalReach(links: Counted[]): Reach {
  return {
    views: links.reduce((sum, { views }) => sum + views, 0),
    votes: links.flatMap(({ votes }) => votes).length,
    comments: links.flatMap(({ comments }) => comments).length,
  };
}

/** Each design across all her links, most viewed first. A view of a link is a view of every design it shows. */
export function reachByDesign(links: Counted[]): (Reach & { gown: LinkedGown })[] {
  const designs = new Map<string, Reach & { gown: LinkedGown }>();
  for (const { gowns, views, votes, comments } of links) {
    for (const [position, gown] of gowns.entries()) {
      const reach = designs.get(gown.designId) ?? { gown, views: 0, votes: 0, comments: 0 };
      if (gowns.findIndex(({ designId }) => designId === gown.designId) === position) reach.views += views;
      reach.votes += votes.filter((vote) => vote.gown === position).length;
      reach.comments += comments.filter((comment) => comment.gown === position).length;
      designs.set(gown.designId, reach);
    }
  }
  return [...designs.values()].sort((one, other) => other.views - one.views || other.votes - one.votes);
}
