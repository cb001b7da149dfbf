import type { Guide } from '../imaging/accept-reply.ts';
import { padToFrame, placeInFrame, shrinkReference } from '../imaging/framing.ts';
import type { ImageProvider, ImageRequest } from '../providers/provider.ts';
import type { Brief } from './brief.ts';
import { chooseInputs, type Role } from './choose-inputs.ts';
import { isFaceCovered } from './veil.ts';
import { writePrompt } from './write-prompt.ts';

/** A request, and what is needed to judge the reply to it. */
export interface PreparedRequest extends ImageRequest {
  guide: Guide;
}

/** Our own pictures of her, which the reply should line up with. */
const FRAMED: Role[] = ['guide', 'earlier', 'other-view'];

export async function prepareRequest(provider: ImageProvider, brief: Brief): Promise<PreparedRequest> {
  const inputs = chooseInputs(brief, provider);
  const { frame, window } = await placeInFrame(brief.guide, provider.frames);
  const images = await Promise.all(
    inputs.map(({ role, picture }) =>
      FRAMED.includes(role) ? padToFrame(picture, frame) : shrinkReference(picture),
    ),
  );
  const roles = inputs.map(({ role }) => role);
  return {
    prompt: writePrompt(brief, roles),
    images,
    frame,
    guide: { picture: brief.guide, window, isFaceCovered: isFaceCovered(brief) },
  };
}
