import "../../src/app/catalog";
import { kinds } from "../../src/sheet/catalog";
import { frozenValuesOf } from "../support/frozen";
import { describeKind } from "./suite";

// A table's own kinds are on no list and in no backup; tests/table covers them.
for (const entry of kinds())
  if (!(await entry.load()).kind.deviceOnly) await describeKind(entry, await frozenValuesOf(entry.id));
