import { SERVICE_NAMES } from '@coldspot/contracts';
import { sharedStack } from '@coldspot/testing';

const stack = sharedStack();

test.each(SERVICE_NAMES)('%s can use its own schema and no other', async (service) => {
  const url = stack.state.serviceDatabaseUrls[service];
  expect(await stack.sql('SELECT current_user, current_schema', [], url)).toEqual([
    { current_user: `coldspot_${service}`, current_schema: service },
  ]);
  for (const other of SERVICE_NAMES.filter((name) => name !== service)) {
    await expect(stack.sql(`SELECT FROM ${other}.outbox`, [], url)).rejects.toThrow(
      'permission denied',
    );
  }
  await expect(stack.sql('CREATE TABLE public.shared ()', [], url)).rejects.toThrow(
    'permission denied',
  );
});

test('the database has PostGIS, and knows the letters of other alphabets', async () => {
  const rows = await stack.sql(
    `SELECT ST_X(ST_Point(1, 2)) AS x, similarity('Байкал', 'байкал') AS similarity`,
    [],
    stack.state.serviceDatabaseUrls.locations,
  );
  expect(rows).toEqual([{ x: 1, similarity: 1 }]);
});
