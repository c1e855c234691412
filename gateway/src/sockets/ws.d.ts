import 'ws';

declare module 'ws' {
  /** ws exports this for framing data once for many sockets, but its type package leaves it out. */
  export const Sender: {
    frame(
      data: Buffer,
      options: { fin: boolean; opcode: number; mask: boolean; readOnly: boolean; rsv1: boolean },
    ): Buffer[];
  };
}
