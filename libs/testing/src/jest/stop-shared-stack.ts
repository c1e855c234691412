export default async function stopSharedStack(): Promise<void> {
  await globalThis.stopSharedStack?.();
}
