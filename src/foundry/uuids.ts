/** The world document at a UUID. It is null, too, if the UUID now leads to another, as when a token is linked. */
export function documentAt(uuid: string): foundry.abstract.Document.Any | null {
  if (!/^(Actor|Scene)\./.test(uuid)) return null;
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof foundry.abstract.Document && "uuid" in found && found.uuid === uuid
      ? found
      : null;
  } catch {
    return null;
  }
}
