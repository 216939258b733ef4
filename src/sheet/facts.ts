export type Fact = {
  /** Facts with one id are ticked together, under their `group`. */
  id: string;
  group?: string;
  label: string;
  text: string;
  /** Anyone could see it, so it is ticked to begin with. */
  open?: boolean;
};

/** One fact in a list, or none if there is nothing to say. */
export const fact = (id: string, label: string, text: string, marks?: Partial<Fact>): Fact[] =>
  text.trim() ? [{ id, label, text: text.trim(), ...marks }] : [];

export const OPEN = { open: true };
