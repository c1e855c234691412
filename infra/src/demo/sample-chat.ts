import type { MemberKey } from './sample-members';

export type SampleLine = readonly [by: MemberKey, message: string];

export const GLOBAL_CHAT: SampleLine[] = [
  ['heron', 'Welcome! These messages are samples, written to show how chat looks.'],
  ['duckling', 'New here. What do you all bring for afterwards?'],
  ['otter', 'A dry robe, loose clothes with no buttons, and a flask. Fingers stop working first.'],
  ['loon', 'And something to stand on. Frozen gravel is worse than the water.'],
  ['orca', 'On the coast we add a tide table, and a bright cap so that boats can see us.'],
  ['duckling', 'Noted, thank you. Could I tag along with someone for my first dip?'],
  ['otter', 'Of course. We plan ours in the chat of Glass Morning Cove.'],
];

/** By the spot's name. */
export const SPOT_CHATS: Record<string, SampleLine[]> = {
  'Glass Morning Cove': [
    ['otter', 'Saturday at nine? I will look at the way out before anyone goes in.'],
    ['pika', 'I am in, and I can take two more in the car.'],
    ['duckling', 'I would like to come, and perhaps only wade this time.'],
    ['otter', 'Wading counts. Bring warm things for afterwards.'],
  ],
  'Two Toques Point': [
    ['loon', 'The wind gets up here by late morning, so I go early.'],
    ['heron', 'Good to know. I will stay on shore and mind the towels.'],
  ],
};
