// Makes load in a process of its own, since code runs slower inside Jest. `load.ts` gives the orders.
import process from 'node:process';
import autocannon from 'autocannon';

process.on('message', async ({ url, paths, people, seconds }) => {
  const waiting = [...people];
  const result = await autocannon({
    url,
    connections: people.length,
    duration: seconds,
    sampleInt: 100,
    setupClient(client) {
      const headers = { 'accept-encoding': 'gzip', ...waiting.pop() };
      // Each starts at another path, or a slow server would only ever be asked the first few.
      const first = waiting.length % paths.length;
      const own = [...paths.slice(first), ...paths.slice(0, first)];
      client.setRequests(own.map((path) => ({ path, headers })));
    },
  });
  const perSecond = (1000 * result['2xx']) / (result.finish - result.start);
  process.send({ perSecond, failed: result.non2xx + result.errors });
});
process.on('disconnect', () => process.exit());
