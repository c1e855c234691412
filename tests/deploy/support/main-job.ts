import { accounts, auth, messages, search, site } from '@coldspot/contracts';
import {
  approvedSpot,
  Client,
  cookiesOf,
  eventually,
  makePhoto,
  previewFile,
  SignedInClient,
  Socket,
  succeeded,
  uniqueEmail,
} from '@coldspot/testing';

const PASSWORD = 'a password for tests';

/**
 * What the site is for: a member shares a spot with a photo, an admin approves it, another person
 * finds it, and chat arrives live. `coldspot` runs the command and gives its output.
 */
export async function doMainJob(
  url: string,
  coldspot: (...args: string[]) => Promise<string>,
): Promise<SignedInClient> {
  const visitor = new Client(url);
  await eventually(() => visitor.call(site.health));
  const page = await visitor.http('GET', '/map').expect(200);
  await visitor.http('GET', /src="(\/assets\/[^"]+)"/.exec(page.text)[1]).expect(200);

  const email = uniqueEmail();
  const [, password] = /once\): (\S+)/.exec(await coldspot('admin', email));
  const signedIn = succeeded(await visitor.request(auth.signIn, { email, password }));
  const admin = new Client(url, cookiesOf(signedIn));

  const input = { email: uniqueEmail(), password: PASSWORD };
  const registered = succeeded(await visitor.request(auth.register, input));
  const member = new SignedInClient(url, cookiesOf(registered), registered.body, PASSWORD);
  await member.call(accounts.join);

  const photo = await member.upload(await makePhoto());
  const { id, name } = await approvedSpot(member, admin, { photos: [photo] });
  const found = await admin.call(search.list, { q: name });
  expect(found).toContainEqual(expect.objectContaining({ id, photos: [photo] }));
  await admin
    .http('GET', photo)
    .expect(200)
    .expect('Content-Type', /^image\//);

  // Its parsers are loaded only now, so a package that was left out would show nowhere else.
  expect((await previewFile(member, 'name,lat,lon\nCove,51.1,-114.2')).counts.ready).toBe(1);

  const socket = await Socket.open(admin);
  await socket.waitFor('recent_messages');
  await member.call(messages.sendGlobal, { message: name });
  await socket.waitFor('new_message', ({ message }) => message === name);
  await socket.close();
  return member;
}
