import { createServer } from 'node:http';

// Holds this service's place in the stack until its handlers land.
createServer((_, response) => response.end()).listen(Number(process.env.PORT), '127.0.0.1');
