import { useRef } from "preact/hooks";

type Props = {
  children: string;
  /** The name of the hidden input. */
  label?: string;
  accept?: string;
  disabled?: boolean;
  onPick: (file: File) => void;
};

/** A button that opens the file picker. The input is emptied, so that the same file can be picked again. */
export function FileButton({ children, label, accept, disabled, onPick }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        aria-label={label}
        accept={accept}
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onPick(input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
