import { Int, Text } from './fields';

/** The reply of a call that has nothing to return but a confirmation. */
export class MessageView {
  @Text() message!: string;
}

export class CountView {
  @Int() count!: number;
}
