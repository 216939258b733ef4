import { Lazy } from "../../ui/Lazy";

type Props = { id: string; name: string; onClose: () => void };

/** The library does not pay for the menu until it is opened. */
export const LazyMenu = (props: Props) => (
  <Lazy load={() => import("./RecordMenu")} show={({ RecordMenu }) => <RecordMenu {...props} />} />
);
