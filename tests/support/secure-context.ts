// happy-dom does not say whether a page is secure, and the referee's lock asks as it loads.
globalThis.isSecureContext ??= true;
