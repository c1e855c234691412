import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK } from '../stack/ports';
import type { Stack } from '../stack/stack';
import type { Connections } from '../stack/stack-file';

type Mail = Pick<Connections, 'smtpUrl' | 'mailUrl' | 'mailDir'>;

/** Mail goes to the operator's server, else to Mailpit, else into a folder. */
export async function startMail({ settings, programs, ports, supervisor }: Stack): Promise<Mail> {
  if (settings.SMTP_URL) return { smtpUrl: settings.SMTP_URL, mailUrl: null, mailDir: null };
  if (!programs.mailpit) {
    const mailDir = settings.MAIL_DIR ?? join(settings.DATA_DIR, 'mail');
    mkdirSync(mailDir, { recursive: true, mode: 0o700 });
    return { smtpUrl: null, mailUrl: null, mailDir };
  }

  const [port, smtpPort] = await Promise.all([ports.take(), ports.take()]);
  const mailUrl = `http://${LOOPBACK}:${port}`;
  mkdirSync(join(settings.DATA_DIR, 'mailpit'), { recursive: true, mode: 0o700 });
  await supervisor.run('server', {
    name: 'mail',
    command: programs.mailpit,
    args: [
      `--listen=${LOOPBACK}:${port}`,
      `--smtp=${LOOPBACK}:${smtpPort}`,
      '--database=mailpit/mail.db',
      '--max=5000',
      '--disable-version-check',
      '--smtp-disable-rdns',
    ],
    port,
    probe: `${mailUrl}/readyz`,
  });
  return { smtpUrl: `smtp://${LOOPBACK}:${smtpPort}`, mailUrl, mailDir: null };
}
