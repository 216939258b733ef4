import { emptyTemplate } from "../../../rules/templates/design";
import { sheetKind } from "./sheetKind";

export const kind = sheetKind(emptyTemplate());
