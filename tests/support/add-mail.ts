import { startSmtpForTest } from './sign-in.ts';

/** Gives a running server a mail server, so that its accounts need not have confirmed their addresses. */
export async function addMail(server) {
  const smtp = await startSmtpForTest();
  server.settings.SMTP_URL = smtp.url;
  await server.restart();
  return smtp;
}
