import * as z from "zod/mini";

export const MAX_NAME = 120;
export const MAX_NOTES = 20_000;

export const nameField = z.string().check(z.maxLength(MAX_NAME));
export const notesField = z.string().check(z.maxLength(MAX_NOTES));
export const listField = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.array(item).check(z.maxLength(most));
export const wholeField = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
