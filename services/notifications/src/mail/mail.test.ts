import { emailChanges, passwordResets, testMail } from '@coldspot/contracts';
import { eventually, linkIn, sharedStack, uniqueEmail } from '@coldspot/testing';

const stack = sharedStack();

it('welcomes a new account in HTML and in text, with its name as plain text', async () => {
  const { user } = await stack.user({ firstName: '<b>Ada</b> & co' });
  const mail = await stack.mailbox.waitFor(user.email, /^Welcome to Coldspot$/);
  expect(mail.text).toContain('Hi <b>Ada</b> & co,');
  expect(mail.html).toContain('Hi &lt;b&gt;Ada&lt;/b&gt; &amp; co,');
  expect(mail.html).not.toContain('<b>');
});

it("links to the site's own address, whatever Host the request named", async () => {
  const { user } = await stack.user();
  await stack
    .visitor()
    .request(passwordResets.request, { email: user.email })
    .set('Host', 'elsewhere.example')
    .expect(200);
  const mail = await stack.mailbox.waitFor(user.email, /Reset/);
  const link = linkIn(mail);
  expect(link.origin + link.pathname).toBe(`${stack.url}/reset-password`);
  expect(mail.html).toContain(`href="${link.href}"`);
});

it("writes each mail about the account in the account's language", async () => {
  const client = await stack.user({ firstName: 'Zoé', language: 'fr' });
  const [{ email }, newEmail] = [client.user, uniqueEmail()];
  await client.call(passwordResets.request, { email });
  await client.call(emailChanges.request, { email: newEmail, password: client.password });
  const welcome = await stack.mailbox.waitFor(email, /^Bienvenue sur Coldspot$/);
  expect(welcome.text).toContain('Bonjour Zoé,');
  expect(welcome.html).toContain('<html lang="fr">');
  expect((await stack.mailbox.waitFor(email, /^Réinitialisez/)).text).toContain('60 minutes');
  expect((await stack.mailbox.waitFor(email, /^Votre adresse/)).text).toContain(newEmail);
  expect((await stack.mailbox.waitFor(newEmail, /^Confirmez/)).text).toMatch(/^Bonjour,/);
});

describe('a test mail', () => {
  it("goes to the caller's own address, however it is spelt, and greets the given name", async () => {
    const client = await stack.user({ firstName: 'Ada' });
    const { email } = client.user;
    await client.call(testMail.send, { email: ` ${email.toUpperCase()} `, firstName: 'Tess' });
    await eventually(async () => {
      const greetings = (await stack.mailbox.allTo(email)).map(({ text }) => /.*,/.exec(text)[0]);
      expect(greetings.sort()).toEqual(['Hi Ada,', 'Hi Tess,']);
    });
  });

  it('is refused for any other address', async () => {
    const [client, other] = await Promise.all([stack.user(), stack.user()]);
    const { body } = await client.request(testMail.send, { email: other.user.email }).expect(403);
    expect(body.code).toBe('not_your_address');
    await client.request(testMail.send, { email: 'not an address' }).expect(400);
    const tests = "SELECT FROM notifications.mails WHERE user_id = ANY($1) AND kind = 'test'";
    expect(await stack.sql(tests, [[client.user.id, other.user.id]])).toEqual([]);
  });
});
