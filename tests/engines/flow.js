/** What is played with no network, in stages with a reload between them. Like `playStage`, it is sent to the page as text. */
export function stagesFor(user) {
  const { until, find, dialogs, centreOf, settled, clickAt, tap, picture, press, sees, focusIsOn, type, go } =
    user;
  const saved = () => sees(/Saved/);
  async function openExample(name) {
    await go("#/");
    await tap("New");
    await tap(`Try an example: ${name}`);
    await saved();
  }
  const passphrase = "amber heron quietly rows";

  /** A row of the land's labels is one text, with a place for each digit, 11 units above the hexes' middles. */
  function middleOf(hex, land) {
    const labelsIn = (row) => row.textContent.match(/\d{4}/g) ?? [];
    const row = [...land.querySelectorAll("text")].find((each) => labelsIn(each).includes(hex));
    const [xs, [y]] = ["x", "y"].map((axis) => row.getAttribute(axis).split(" ").map(Number));
    const at = 4 * labelsIn(row).indexOf(hex);
    const point = new DOMPoint((xs[at] + xs[at + 3]) / 2, y + 11).matrixTransform(row.getScreenCTM());
    return [point.x, point.y];
  }

  async function closeTakeHitsEveryWay() {
    const under = dialogs().length;
    const closes = (how) => until(`${how} to close Take hits alone`, () => dialogs().length === under);
    await tap("Take hits");
    await picture();
    await press("Escape");
    await closes("Escape");
    await focusIsOn("Take hits");

    await press("Enter");
    await focusIsOn("Close");
    (await find("Enter")).focus();
    await press("Tab");
    await closes("Tab");
    await until("the focus to move on", () => document.activeElement.matches("main *"));

    // Over the Edit button. In a fight, that is also outside the details.
    const before = document.querySelector("main").textContent;
    await tap("Take hits");
    await settled(await find("Close"));
    await clickAt(await settled(document.querySelector("header > button")));
    await closes("a tap outside");
    await focusIsOn("Take hits");
    if (document.querySelector("main").textContent !== before) throw new Error("The tap fell through.");
  }

  return {
    async "make a warrior, take hits and undo"() {
      await go("#/new/melee");
      await type("Name", "Kleon");
      await tap("Done");
      for (const [hits, left] of [
        ["2", 10],
        ["1", 9],
      ]) {
        await tap("Take hits");
        await tap("Past armour");
        await tap(hits);
        await sees(`Strength ${left} of 12`);
      }
      await tap("Undo");
      await sees("Strength 10 of 12");
      await saved();
    },
    async "close Take hits by Escape, Tab and a tap outside"() {
      await sees("Copy as text");
      await closeTakeHitsEveryWay();
    },
    async "find him after a reload, and read his share code"() {
      await sees("Strength 10 of 12");
      await tap("More");
      await tap("Send");
      await find("QR code");
      await picture();
      const copied = new Promise((resolve) => {
        navigator.clipboard.writeText = async (text) => resolve(text);
      });
      await tap("Code");
      await tap("Copy");
      const code = await copied;
      await tap("Close");
      await go("#/receive");
      await type("Code or link", code);
      await tap("Read the code");
      await sees("already here");
    },
    async "move and strike on a map, against the app"() {
      // Dice in a fixed round, so that he lives to strike.
      const random = crypto.getRandomValues.bind(crypto);
      let thrown = 0;
      crypto.getRandomValues = (array) =>
        array.length === 1 ? array.fill([4, 1, 2, 3, 2][thrown++ % 5]) : random(array);
      await go("#/");
      await tap(/^Kleon/, "main a");
      await tap("Fight the app on a map");
      await tap("Neolithic");
      await tap("Begin");
      await tap("Move first");
      await find("Done moving");
      const kleon = () => document.querySelector(".arena-counter.side-0 .arena-shape");
      const [x, y] = await settled(kleon());
      const hex = 40 * document.querySelector(".board-pieces").getScreenCTM().a;
      await clickAt([x, y - hex]);
      await sees(/moved 1 hex/i);
      await picture();
      const next = async () =>
        (await find(/^(Done moving|Move first|Next turn|Pass|Strike)$/, ".main-action button")).textContent;
      for (let taps = 0; taps < 12 && (await next()) !== "Strike"; taps++) await tap(await next());
      await tap("Strike");
      await tap("Log");
      await until("his blow in the log", () => /Kleon.{0,40}(hit|miss)/i.test(dialogs()[0]?.textContent));
      await picture();
      await tap("Close");
      await saved();
    },
    async "take hits in a fight's details"() {
      await openExample("an ambush");
      await tap(/Peltast/, ".fight-figure");
      await closeTakeHitsEveryWay();
      await tap("Take hits");
      await tap("9");
      await sees(/\d hits this turn/);
      await focusIsOn("Take hits");
    },
    async "move a counter on the board, and play a Tartars round"() {
      await go("#/new/tartars");
      await tap(/^Open/);
      await tap("Roll and start");
      await sees("Round 1");
      await find("Skip T1");
      const counter = document.querySelector("[data-counter=T1] rect");
      const [land, pieces] = document.querySelectorAll(".board-drawing > svg");
      await tap("Zoom in");
      counter.scrollIntoView({ block: "center", inline: "center" });
      await settled(counter);
      const boxOf = (layer) => JSON.stringify(layer.getBoundingClientRect());
      if (boxOf(land) !== boxOf(pieces)) throw new Error("The board's two layers do not line up.");
      // Two hexes down, by the land's own labels.
      const [column, row] = (await sees(/(?<=Hex )\d{4}/)).match(/../g);
      const hex = column + String(Number(row) + 2).padStart(2, "0");
      await clickAt(middleOf(hex, land));
      await find("Skip T2");
      await until(`Tartar 1 to be drawn on hex ${hex}`, () => {
        const [[x, y], [manX, manY]] = [middleOf(hex, land), centreOf(counter)];
        return Math.hypot(manX - x, manY - y) < 2;
      });
      await picture();
      const main = () => document.querySelector(".main-action button")?.textContent;
      for (let taps = 0; taps < 20 && !document.body.textContent.includes("Round 2"); taps++) {
        const step = await until("the next step", main);
        await tap(step === "End move" ? "Move all for me" : step);
      }
      await sees("Round 2");
      await saved();
    },
    async "use a Traveller power and undo it"() {
      await openExample("a trained psion");
      const free = Number.parseInt(await sees(/\d+(?= points free)/), 10);
      await tap(/: costs 3$/);
      await picture();
      await tap("Use");
      await sees(`· ${free - 3} points? free`);
      await tap("Undo");
      await sees(`· ${free} points free`);
      await until("the focus to stay in the bar", () => document.activeElement.matches(".bar"));
      await saved();
    },
    async "press a template sheet's buttons"() {
      await go("#/example/officer");
      await tap("Gain experience");
      await type("Points", "300");
      await tap("Gain experience");
      await tap("Promote: Marksmanship");
      await sees("Level 3");
      await saved();
    },
    async "set up the referee, write a note, lock and unlock"() {
      await go("#/referee");
      await type("Passphrase", passphrase);
      await type("Passphrase again", passphrase);
      await tap("Set passphrase");
      await tap("Continue");
      await type("Notes", "The duke is a psion.");
      await tap("Lock");
      await find("Unlock");
      if (document.body.innerHTML.includes("duke")) throw new Error("The note shows while locked.");
      await type("Passphrase", passphrase);
      await tap("Unlock");
      const notes = await find("Notes");
      await until("the note", () => notes.value === "The duke is a psion.");
    },
    async "export a backup and read it back"() {
      await go("#/backup");
      // The file is caught on its way out, since a download is the browser's own business.
      const file = new Promise((resolve) => {
        URL.createObjectURL = (blob) => resolve(blob);
        HTMLAnchorElement.prototype.click = () => {};
      });
      await tap("Export all");
      await sees(/Exported \d+ records/);
      await type("Or paste a backup or a code", await (await file).text());
      await tap("Preview");
      await sees("6 records already here");
    },
  };
}
