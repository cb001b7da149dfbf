/** The words of a letter, whether the server mails it or staff send it themselves. */
export interface Reply {
  subject: string;
  paragraphs: string[];
}

export const INVITATION_PATH = '/auth';

export function answerTo(brand: string, text: string): Reply {
  return { subject: `Your message to ${brand}`, paragraphs: text.split(/\s*\n\s*/) };
}

export function invitationTo(brand: string, offerUsd: number | null): Reply {
  const offer = `As one of the first to join, you have US$${offerUsd} off your first gown. Sign up with this address to keep it.`;
  return {
    subject: `Your invitation to ${brand}`,
    paragraphs: [
      `You joined our waitlist, and your place has come up. The ${brand} studio is open to you.`,
      ...(offerUsd ? [offer] : []),
    ],
  };
}
