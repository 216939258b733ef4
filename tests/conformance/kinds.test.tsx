import "../../src/app/catalog";
import { kinds } from "../../src/sheet/catalog";
import { frozenValuesOf } from "../support/frozen";
import { describeKind } from "./suite";

for (const entry of kinds()) await describeKind(entry, await frozenValuesOf(entry.id));
