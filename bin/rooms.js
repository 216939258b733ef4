/**
 * The rooms of one relay. A room has two ends, 0 and 1, and each is a set of members with a `send`.
 * A member that hears "joined" sends its latest letter again, so all are told whenever one may have been missed.
 * `share`, if given, makes the link to other relays: see redis.js.
 */
export function createRooms(share = undefined) {
  const rooms = new Map();

  const isHere = (room, end) => room.ends[end].size > 0;
  const isElsewhere = (room, end) => [...room.elsewhere.values()].some(({ ends }) => ends[end]);
  const stateFor = (room, end) =>
    isHere(room, 1 - end) || isElsewhere(room, 1 - end) ? "joined" : "waiting";

  function deliver(room, end, message) {
    for (const member of room.ends[end]) member.send(message);
  }

  function tell(room) {
    for (const end of [0, 1]) deliver(room, end, stateFor(room, end));
  }

  const shared = share?.({ rooms, deliver, tell });

  function enter(name, end, member) {
    const room = rooms.get(name) ?? { name, ends: [new Set(), new Set()], elsewhere: new Map() };
    rooms.set(name, room);
    room.ends[end].add(member);
    shared?.entered(room);
    tell(room);
    return {
      state: () => stateFor(room, end),
      post(letter) {
        deliver(room, 1 - end, letter);
        if (isElsewhere(room, 1 - end)) shared.post(room, 1 - end, letter);
      },
      leave() {
        room.ends[end].delete(member);
        if (isHere(room, end)) return;
        if (!isHere(room, 1 - end)) rooms.delete(name);
        shared?.left(room);
        tell(room);
      },
    };
  }

  return { enter, count: () => rooms.size, find: (name) => rooms.get(name) };
}
