import { writeInvitation } from "../../../table/invitation";
import { drawQr } from "../../../transfer/qr";
import { Copyable, QrPicture } from "../../../ui/sending";
import { useLoaded } from "../../../ui/useLoaded";
import type { Place } from "../host/schema";

type Props = Pick<Place, "room" | "key" | "via"> & { opening?: string };

/** One seat's QR code and link. `app` is where a guest opens Muster. */
export function Invitation({ app, access }: { app: string; access: Props }) {
  const { value: link } = useLoaded(
    async () => `${app}#/join/${await writeInvitation(access)}`,
    [access.room, access.opening],
  );
  return link ? (
    <div class="stack table-invitation">
      <QrPicture {...drawQr(link)} />
      <Copyable label="Invitation" text={link} caution="The first phone to answer this takes the seat." />
    </div>
  ) : null;
}
