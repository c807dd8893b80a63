/** An object that throws for anything that it doesn't have, so that no call passes by chance. */
export function strict(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then" || key === "toJSON") return target[key];
      throw new Error(`The sandbox has no ${name}.${key}`);
    },
  });
}

export function onlyOptions(what, options, known) {
  const unknown = Object.keys(options ?? {}).find((key) => !known.includes(key));
  if (unknown) throw new Error(`The sandbox has no option "${unknown}" for ${what}`);
}

/** Foundry is often served over plain HTTP, where these are absent. */
export function leaveSecureContext() {
  for (const key of ["randomUUID", "subtle"]) delete Crypto.prototype[key];
  for (const key of ["locks", "clipboard"]) delete Navigator.prototype[key];
}
