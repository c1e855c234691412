// A WebSocket client that does as little as it can, so that thousands of them measure the server and
// not themselves: all read into one buffer, and nothing is parsed but a frame's header.
import { Buffer } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

export const OPCODES = { text: 1, ping: 9, pong: 10 };

const shared = Buffer.allocUnsafe(64 * 1024);

/** For a payload under 126 bytes. A mask of zeros leaves it as it is. */
export function clientFrame(opcode, text = '') {
  return Buffer.from([0x80 | opcode, 0x80 | text.length, 0, 0, 0, 0, ...Buffer.from(text)]);
}

const PONG = clientFrame(OPCODES.pong);

function upgradeRequest(port, cookie) {
  return [
    'GET /ws?EIO=4&transport=websocket HTTP/1.1',
    `Host: 127.0.0.1:${port}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    `Cookie: ${cookie}`,
    '\r\n',
  ].join('\r\n');
}

/** `onText` gets a buffer, which it must not keep, and where in it the frame's text starts and ends. */
export function openLightSocket(port, cookie, onText) {
  let isUpgraded = false;
  let unread = null;

  /** Answers where the first incomplete frame starts. */
  function readFrames(bytes, from, size) {
    let at = from;
    while (at + 2 <= size) {
      const short = bytes[at + 1];
      if (short === 127) throw new Error('A frame is longer than 64 kB');
      const start = at + (short === 126 ? 4 : 2);
      if (start > size) break;
      const end = start + (short === 126 ? bytes.readUInt16BE(at + 2) : short);
      if (end > size) break;
      const opcode = bytes[at] & 15;
      if (opcode === OPCODES.text) onText(bytes, start, end);
      else if (opcode === OPCODES.ping) socket.write(PONG);
      at = end;
    }
    return at;
  }

  function read(count) {
    const bytes = unread ? Buffer.concat([unread, shared.subarray(0, count)]) : shared;
    const size = unread ? bytes.length : count;
    let at = 0;
    if (!isUpgraded) {
      const [head] = bytes.toString('latin1', 0, size).split('\r\n\r\n');
      if (!head.startsWith('HTTP/1.1 101')) throw new Error(`An upgrade was refused: ${head}`);
      isUpgraded = head.length < size;
      if (isUpgraded) at = head.length + 4;
    }
    if (isUpgraded) at = readFrames(bytes, at, size);
    unread = at < size ? Buffer.from(bytes.subarray(at, size)) : null;
  }

  const onread = { buffer: shared, callback: read };
  const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread });
  socket.write(upgradeRequest(port, cookie));
  return socket;
}
