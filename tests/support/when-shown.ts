// Taps and typing that wait for their control to be shown.
import { fireEvent, screen } from "@testing-library/preact";

export const button = (name, scope = screen) => scope.findByRole("button", { name });

export const tap = async (name, scope = screen) => fireEvent.click(await button(name, scope));

export const type = async (label, value) =>
  fireEvent.input(await screen.findByLabelText(label), { target: { value } });
