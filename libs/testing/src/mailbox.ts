import { eventually } from './eventually';

export interface ReceivedMail {
  id: string;
  subject: string;
  text: string;
  html: string;
}

/** Reads what the stack sent, from Mailpit. */
export class Mailbox {
  constructor(private readonly mailpitUrl: string) {}

  /** Newest first. */
  async allTo(address: string): Promise<ReceivedMail[]> {
    const query = encodeURIComponent(`to:"${address}"`);
    const { messages } = await this.get<{ messages: { ID: string }[] }>(`search?query=${query}`);
    return Promise.all(
      messages.map(async ({ ID }) => {
        const mail = await this.get<{ Subject: string; Text: string; HTML: string }>(
          `message/${ID}`,
        );
        return { id: ID, subject: mail.Subject, text: mail.Text, html: mail.HTML };
      }),
    );
  }

  waitFor(address: string, subject: RegExp): Promise<ReceivedMail> {
    return eventually(async () => {
      const mail = (await this.allTo(address)).find((each) => subject.test(each.subject));
      if (!mail) throw new Error(`No mail to ${address} matches ${String(subject)}`);
      return mail;
    });
  }

  /** Each header's values, as they were sent. */
  headersOf({ id }: ReceivedMail): Promise<Record<string, string[]>> {
    return this.get(`message/${id}/headers`);
  }

  private async get<T>(path: string): Promise<T> {
    const response = await fetch(new URL(`/api/v1/${path}`, this.mailpitUrl));
    return (await response.json()) as T;
  }
}

/** The first link in a mail. */
export function linkIn({ text }: ReceivedMail): URL {
  return new URL(/https?:\/\/\S+/.exec(text)?.[0] ?? '');
}
