// One room on Socket.IO. It checks no session and stores nothing. As with ours, a message is posted
// over HTTP, and goes to every socket with the same fields.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import process from 'node:process';
import express from 'express';
import { Server } from 'socket.io';

const ROOM = 'global';

const app = express();
const server = createServer(app);
const io = new Server(server, {
  path: '/ws',
  addTrailingSlash: false,
  transports: ['websocket'],
  perMessageDeflate: false,
  serveClient: false,
});

// Socket.IO's own advice for saving memory.
io.engine.on('connection', (connection) => (connection.request = null));
io.on('connection', (socket) => socket.join(ROOM));

let lastId = 0;

app.post('/api/chat/messages', express.json(), ({ body }, response) => {
  const message = {
    id: ++lastId,
    locationId: null,
    userName: 'Sample',
    guest: false,
    sample: false,
    message: body.message,
    timestamp: new Date().toISOString(),
    clientId: body.clientId,
    userId: randomUUID(),
    profileImageUrl: null,
    photos: [],
    videos: [],
  };
  io.to(ROOM).emit('new_message', message);
  response.status(201).json(message);
});

server.keepAliveTimeout = 75_000;
server.listen(Number(process.env.PORT), '127.0.0.1');
