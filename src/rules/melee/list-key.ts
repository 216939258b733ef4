/** What tells the items of a stored list apart. Home-made weapons share one id, and receipts have only a ticket. */
export function listKey({ id, name, ticket, custom }: Record<string, unknown>) {
  const homeMade = typeof custom === "object" && custom !== null && "name" in custom;
  return homeMade ? `${id} ${custom.name}` : (id ?? name ?? ticket);
}
