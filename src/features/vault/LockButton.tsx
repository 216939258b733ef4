import { IconButton } from "../../ui/Icon";
import { isOpenAnywhere, lock } from "./lock";

export const LockButton = () =>
  isOpenAnywhere.value ? <IconButton icon="lock" label="Lock" onClick={() => lock()} /> : null;
