type Props = { label?: string; value: string; onChange: (text: string) => void };

export const SearchBox = ({ label = "Search", value, onChange }: Props) => (
  <input
    type="search"
    aria-label={label}
    placeholder="Search"
    value={value}
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);
