import { Icon } from "../../ui/Icon";

type Props = { onClick: () => void; disabled?: boolean; children: string };

export const RollButton = ({ onClick, disabled, children }: Props) => (
  <button type="button" disabled={disabled} onClick={onClick}>
    <Icon name="die" />
    {children}
  </button>
);
