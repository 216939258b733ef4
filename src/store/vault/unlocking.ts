// All of the vault that needs a cipher. The store loads it when the referee first asks for it.
export { openHiddenRecords } from "./hidden";
export { createKeyring, openKeyring, rewrapKeyring } from "./keyring";
export { eraseVault, readKeyring, writeKeyring } from "./keystore";
