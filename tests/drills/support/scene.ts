import { approvedSpot, Client, makePhoto, type Stack } from '@coldspot/testing';

/** The people and things that the load works with. */
export interface Scene {
  stack: Stack;
  visitor: Client;
  member: Client;
  admin: Client;
  spotId: number;
  photo: Buffer;
  photoUrl: string;
}

export async function setScene(stack: Stack): Promise<Scene> {
  const [member, admin, photo] = [
    await stack.member(),
    await stack.admin(),
    await makePhoto(96, 64),
  ];
  const photoUrl = await member.upload(photo);
  const { id: spotId } = await approvedSpot(member, admin, { photos: [photoUrl] });
  return { stack, visitor: stack.visitor(), member, admin, spotId, photo, photoUrl };
}

/** The same people, with the same sessions, at another stack. */
export const movedTo = (stack: Stack, scene: Scene): Scene => ({
  ...scene,
  stack,
  visitor: stack.visitor(),
  member: new Client(stack.url, scene.member.cookie),
  admin: new Client(stack.url, scene.admin.cookie),
});
