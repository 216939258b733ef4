import { Card } from "../../ui/Card";
import { Switch } from "../../ui/choices";
import { useLoaded } from "../../ui/useLoaded";
import { installOffer, installs, isPersistent, keepAwake } from "./device";

async function install() {
  await installOffer.peek()?.prompt?.();
  installOffer.value = undefined;
}

export function Safety() {
  const { value: safe } = useLoaded(isPersistent, [installs.value]);
  const canWake = "wakeLock" in navigator;
  return (
    <Card title="On this device">
      {safe !== undefined && (
        <p>
          {safe
            ? "Your records are safe from the browser's clean-up. Clearing this site's data still erases them."
            : `Your records are not safe from the browser's clean-up. It may erase them when space runs short, or in Safari after seven days away. ${isSecureContext ? "Install Muster, and keep" : "Keep"} a backup.`}
        </p>
      )}
      {!isSecureContext ? (
        <p>
          This address is plain HTTP. Sheets work, but browsers keep offline use, installing, protected
          storage, the referee's lock, the camera and the clipboard for HTTPS.
        </p>
      ) : installOffer.value ? (
        <button type="button" onClick={install}>
          Install Muster
        </button>
      ) : (
        !matchMedia("(display-mode: standalone)").matches && (
          <p>
            To install, choose Install in the browser's menu. On an iPhone or iPad, tap Share, then Add to
            Home Screen; that app starts empty, so bring your records over in a backup.
          </p>
        )
      )}
      <Switch
        label="Keep the screen awake"
        hint={
          canWake
            ? "Everywhere but the library. Installed on an iPhone or iPad, it needs iOS 18.4."
            : "Not offered by this browser at this address."
        }
        disabled={!canWake}
        checked={canWake && keepAwake.value}
        onChange={(on) => {
          keepAwake.value = on;
        }}
      />
    </Card>
  );
}
