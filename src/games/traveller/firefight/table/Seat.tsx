import { useState } from "preact/hooks";
import type { Deed } from "../../../../rules/telling";
import type { TableView } from "../../../../rules/traveller/firefight/tableSchema";
import type { SeatProps } from "../../../../sheet/table";
import { MainAction, NextAct, SideAction } from "../../../../ui/bar";
import { Dialog } from "../../../../ui/Dialog";
import { Bands } from "../play/Bands";
import "../../../../sheet/scene.css";

const MENUS = [
  ["weapons", "Weapon"],
  ["moves", "Move"],
  ["powers", "Powers"],
  ["other", "Other"],
] as const;

export function Seat({
  view: { stage, pieces, ranges, next },
  ask,
  pending,
  watching,
}: SeatProps<TableView>) {
  const [tapped, setTapped] = useState(0);
  const [open, setOpen] = useState<(typeof MENUS)[number]>();
  const aimAt = (id?: number) => next?.aims.find(({ piece }) => piece === id);
  const aim = aimAt(tapped) ?? aimAt(next?.target);
  const target = pieces.find(({ id }) => id === aim?.piece);
  const origin = pieces.find(({ id, own }) => (next ? id === next.piece : own)) ?? pieces[0];
  const disabled = pending.length > 0;
  const asking = ({ name, args }: Deed) => ({
    disabled,
    onClick() {
      setOpen(undefined);
      ask(name, args);
    },
  });
  const button = (deed: Deed) => (
    <button type="button" key={deed.label} {...asking(deed)}>
      {deed.label}
    </button>
  );
  const listed = ([key]: (typeof MENUS)[number]) => [
    ...((key !== "other" && aim?.[key]) || []),
    ...(next?.[key] ?? []),
  ];
  const main = aim?.attack ?? next?.main;
  return (
    <div class={watching ? "scene large" : "scene"}>
      <h2 aria-live="polite">
        {stage} <small>{origin && `Range from ${origin.name}`}</small>
      </h2>
      <Bands
        pieces={pieces.map((piece) => ({
          ...piece,
          part: piece === target ? "target" : piece.id === next?.piece ? "up" : undefined,
        }))}
        from={origin?.band ?? 0}
        rangeAt={(bands) => ranges[bands] ?? "Escaped"}
        onTap={setTapped}
      />
      {pieces.map(
        ({ id, name, about, own }) =>
          (own || id === (tapped || target?.id)) && (
            <p key={id}>
              <b>{name}</b> {about}
            </p>
          ),
      )}
      {next && main && (
        <>
          <NextAct>
            <p class="ff-next">
              <small>{`${next.name}${target ? ` → ${target.name}` : ""} · ${next.line}`}</small>
              {aim?.why ? <em>{aim.why}</em> : <b>{next.placing ?? aim?.needs ?? "No foe in sight"}</b>}
            </p>
            <div class="ff-acts">
              {MENUS.filter((menu) => listed(menu).length).map((menu) => (
                <button type="button" key={menu[0]} aria-haspopup="dialog" onClick={() => setOpen(menu)}>
                  {menu[1]}
                </button>
              ))}
              {next.acts.map(button)}
            </div>
          </NextAct>
          {aim?.attack && <SideAction {...asking(next.main)}>{next.main.label}</SideAction>}
          <MainAction {...asking(main)}>{disabled ? "Waiting…" : main.label}</MainAction>
          {open && (
            <Dialog
              title={`${open[1]}${target && open[0] !== "other" ? ` · target ${target.name}` : ""}`}
              onClose={() => setOpen(undefined)}
            >
              {listed(open).map(button)}
            </Dialog>
          )}
        </>
      )}
    </div>
  );
}
