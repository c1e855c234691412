import type { Caller, SampleAccountInput } from '@coldspot/contracts';

export type SampleMember = Omit<SampleAccountInput, 'password'>;

function member(
  mailbox: string,
  firstName: string,
  traits: Partial<SampleMember> = {},
): SampleMember {
  return {
    email: `${mailbox}@example.com`,
    firstName,
    lastName: 'Sample',
    username: `${firstName.toLowerCase()}_sample`,
    isCommunityMember: true,
    isAdmin: false,
    ...traits,
  };
}

export const SAMPLE_MEMBERS = {
  heron: member('admin', 'Heron', { isAdmin: true }),
  otter: member('member', 'Otter'),
  loon: member('loon', 'Loon'),
  pika: member('pika', 'Pika'),
  orca: member('orca', 'Orca'),
  duckling: member('newcomer', 'Duckling', { isCommunityMember: false }),
};

export type MemberKey = keyof typeof SAMPLE_MEMBERS;

export const SAMPLE_MODERATOR: MemberKey = 'loon';

export type SampleCallers = Record<MemberKey, Caller>;
