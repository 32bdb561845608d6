/** The parameters of `VaultDialogs`, each removed. The list behind a dialog does not depend on them. */
export const noDialog = { dialog: null, target: null, find: null };
