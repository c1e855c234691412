import { allCalls, SERVICE_NAMES, site } from '@coldspot/contracts';
import { sharedStack } from '@coldspot/testing';

const stack = sharedStack();
const visitor = stack.visitor();

it('reports each service as ready', async () => {
  const services = SERVICE_NAMES.map((name) => ({ name, ready: true }));
  expect(await visitor.call(site.health)).toEqual({ status: 'ok', services });
});

it('gives the browser no outside host when offline', async () => {
  expect(await visitor.call(site.config)).toMatchObject({ publicUrl: stack.url, tileUrl: null });
});

describe('the OpenAPI document', () => {
  it('has every route, and nothing that it refers to is missing', async () => {
    const document = await visitor.call(site.openApi);
    const operations = Object.values(document.paths).flatMap(Object.values);
    const routed = allCalls().filter(({ route }) => route);
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(
      routed.map(({ subject }) => subject).sort(),
    );
    for (const [, name] of JSON.stringify(document).matchAll(/components\/schemas\/(\w+)/g)) {
      expect(document.components.schemas).toHaveProperty(name);
    }
  });

  it('states the limits of an input', async () => {
    const { paths } = await visitor.call(site.openApi);
    const { parameters, requestBody } = paths['/api/locations/{id}'].patch;
    expect(parameters).toEqual([expect.objectContaining({ name: 'id', in: 'path' })]);
    expect(requestBody.content['application/json'].schema.properties.name).toEqual({
      type: 'string',
      minLength: 1,
      maxLength: 120,
    });
  });

  it('has a page that this site serves whole', async () => {
    const { text } = await visitor.request(site.docs).expect(200).expect('Content-Type', /html/);
    const files = Array.from(text.matchAll(/(?:src|href)="([^"]+)"/g), ([, file]) => file);
    expect(files).toHaveLength(4);
    for (const file of files) await visitor.http('GET', file).expect(200);
    await visitor.http('GET', '/api/docs/package.json').expect(404);
  });
});

it('serves the credits and licences of what it sends to a browser', async () => {
  const { text } = await visitor
    .http('GET', '/credits.txt')
    .expect(200)
    .expect('Content-Type', 'text/plain; charset=utf-8');
  const owed = [
    '© OpenStreetMap',
    'GeoNames',
    'SIL OPEN FONT LICENSE',
    'Lucide Icons',
    'Agafonkin',
  ];
  expect(owed.filter((credit) => !text.includes(credit))).toEqual([]);
  for (const [notice] of text.matchAll(/\/api\/docs\/[\w.-]*\w/g)) {
    await visitor
      .http('GET', notice)
      .expect(200)
      .expect('Content-Type', /text\/plain/);
  }
});
