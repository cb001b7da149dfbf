import { z } from 'zod';

const SMTP_EXPECTED =
  'an address such as smtps://name:password@mail.example.com:465, with any / ? # or % in the password percent-encoded';
const NAMED_SENDER = /^"?([^<>"\r\n]*?)"?\s*<([^<>]+)>$/;

function isSmtpUrl(text: string): boolean {
  if (!URL.canParse(text) || /%(?![\da-f]{2})/i.test(text)) return false;
  const { protocol, hostname, pathname, search, hash } = new URL(text);
  return (
    /^smtps?:$/i.test(protocol) && hostname !== '' && pathname.length <= 1 && !hash && !search.includes('@')
  );
}

/** `Name <address>`, or just the address. */
function readSender(text: string): { name: string; address: string } {
  const [, name = '', address = text] = NAMED_SENDER.exec(text) ?? [];
  return { name, address: address.trim() };
}

export const mailSettings = {
  SMTP_URL: z.string().refine(isSmtpUrl, SMTP_EXPECTED).optional(),
  MAIL_FROM: z
    .string()
    .transform(readSender)
    .refine(
      ({ address }) => z.regexes.html5Email.test(address),
      'one address, such as atelier@example.com or Atelier <atelier@example.com>',
    )
    .optional(),
};
