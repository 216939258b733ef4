const PATHS = {
  back: "M15 4l-8 8 8 8",
  up: "M6 15l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-4",
  redo: "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 000 11h4",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  lock: "M6 11h12v10H6zM8.5 11V7a3.5 3.5 0 017 0v4M12 15v2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  save: "M12 3v12M7 10l5 5 5-5M4 16v5h16v-5",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v6M12 7.5v.2",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4",
};

export type IconName = keyof typeof PATHS;

/** A line drawing on a 24-unit square. A glyph is decoration: its button carries the name. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export const Icon = ({ name }: { name: IconName }) => <Glyph path={PATHS[name]} />;

type IconButtonProps = {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
};

export function IconButton({ icon, label, onClick, disabled }: IconButtonProps) {
  return (
    <button type="button" class={`bare ${icon}`} aria-label={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
