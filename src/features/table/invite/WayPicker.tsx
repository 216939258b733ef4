import { useState } from "preact/hooks";
import { quietly } from "../../../store";
import type { Via } from "../../../table/link";
import { Select } from "../../../ui/choices";
import { Problem } from "../../../ui/Note";
import { TextField } from "../../../ui/TextField";
import { parseRelay } from "./relays";

const REMEMBERED = "muster.relay";

type Props = { via: Via; own?: string; paired: boolean; onChange: (via: Via) => void };

/** How a seat's letters travel. Another relay is contacted only once its address has been confirmed. */
export function WayPicker({ via, own, paired, onChange }: Props) {
  const [asking, setAsking] = useState(false);
  const [address, setAddress] = useState(() => quietly(() => localStorage.getItem(REMEMBERED)) ?? "");
  const [error, setError] = useState<string>();
  const way = asking ? "relay" : via.type === "relay" && via.url === own ? "own" : via.type;
  const ways = [
    ...(own ? [{ value: "own", label: "This server’s relay" }] : []),
    { value: "peer", label: "Phone to phone" },
    { value: "relay", label: "A relay at an address" },
    ...(paired ? [{ value: "codes", label: "Turn codes" }] : []),
  ];
  function choose(type: string) {
    setAsking(type === "relay");
    if (type === "peer" || type === "codes") onChange({ type });
    if (type === "own" && own) onChange({ type: "relay", url: own });
  }
  function confirm(event: Event) {
    event.preventDefault();
    const url = parseRelay(address, location.protocol === "https:");
    setError(url.ok ? undefined : url.error);
    if (!url.ok) return;
    quietly(() => localStorage.setItem(REMEMBERED, address));
    onChange({ type: "relay", url: url.value });
  }
  return (
    <>
      <Select label="Link by" value={way} options={ways} onChange={choose} />
      {way === "relay" && (
        <form class="stack" onSubmit={confirm}>
          <TextField label="Relay’s address" value={address} max={2000} onChange={setAddress} />
          {error && <Problem>{error}</Problem>}
          <button type="submit">Use this relay</button>
        </form>
      )}
    </>
  );
}
