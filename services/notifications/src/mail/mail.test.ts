import { passwordResets } from '@coldspot/contracts';
import { linkIn, sharedStack } from '@coldspot/testing';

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
