/** A variation shares its original's name, so its number tells them apart. */
export function versionedName({ name, version }: { name: string; version: number }): string {
  return version > 1 ? `${name} v${version}` : name;
}
