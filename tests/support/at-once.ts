// Taps and typing on what a component test already shows. `when-shown.ts` has those that wait.
import { fireEvent, screen } from "@testing-library/preact";

export const button = (name) => screen.getByRole("button", { name });

export function tap(...names) {
  for (const name of names) fireEvent.click(button(name));
}

export const type = (label, value) => fireEvent.input(screen.getByLabelText(label), { target: { value } });
