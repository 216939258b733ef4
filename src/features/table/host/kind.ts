import { defineDeviceKind } from "../deviceKind";
import { type Table, tableSchema } from "./schema";

export const kind = defineDeviceKind<Table>(
  tableSchema,
  () => ({ name: "", of: "", seats: [] }),
  ({ of }) => of,
);
