import { writeInvitation } from "../../../table/invitation";
import { drawQr } from "../../../transfer/qr";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { Copyable, QrPicture } from "../../../ui/sending";
import { useLoaded } from "../../../ui/useLoaded";
import { MyCode } from "../codes/TurnCodes";
import type { Place } from "../host/schema";
import { openingFor, TakeAnswer } from "../peer/TakeAnswer";

/** One seat's QR code and link. `app` is where a guest opens Muster. */
export function Invitation({ app, access }: { app: string; access: Pick<Place, "room" | "key" | "via"> }) {
  const { room } = access;
  const { value: link, error } = useLoaded(
    async () => `${app}#/join/${await writeInvitation({ ...access, opening: await openingFor(room) })}`,
    [room],
  );
  if (access.via.type === "codes") return <MyCode {...{ room, app }} />;
  if (error) return <Problem>{messageOf(error)}</Problem>;
  return link ? (
    <div class="stack table-invitation">
      <QrPicture {...drawQr(link)} />
      <TakeAnswer room={room} />
      <Copyable label="Invitation" text={link} caution="The first phone to answer this takes the seat." />
    </div>
  ) : null;
}
