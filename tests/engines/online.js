/** The steps that need the server: the install, and both ends of a live table. They are sent to the page as text. */
export function onlineStepsFor({ until, find, tap, sees, type, go, picture }) {
  const headerSays = (text) =>
    until(text, () => document.querySelector("header")?.textContent.includes(text));
  const verdict = () =>
    until("a blow's result", () =>
      document
        .querySelector(".strip")
        ?.textContent.match(/Hit for \d+|Miss|damage: \d+|No damage|Armour holds|dropped|breaks/),
    );

  return {
    async install() {
      await sees("Ready offline");
      await until("the service worker to take over", () => navigator.serviceWorker.controller);
    },
    async findNoServer() {
      const answered = await fetch("relay").catch(() => false);
      if (answered) throw new Error("The server still answers.");
      await find("New");
    },
    async invite() {
      await go("#/example/fight");
      await find("Strike");
      await tap("More");
      await tap("Invite");
      const box = await find("Invitation");
      return until("an invitation", () => box.value);
    },
    async join(invitation) {
      await go(new URL(invitation).hash);
      await tap("Join");
      await type("Your name", "Ann");
      await tap("Play");
      await headerSays("Joined");
    },
    async giveFigure() {
      await tap(/^Ann/, "summary");
      await tap(/^Plays Peltast/, "label");
      await picture();
      await tap("Close");
    },
    async strike() {
      await headerSays("Your go");
      await tap("Strike");
      return (await verdict())[0];
    },
    async seeResult(told) {
      const [shown] = await verdict();
      if (shown !== told) throw new Error(`The seat was told "${told}", but this screen says "${shown}".`);
      await go("#/");
    },
    rejoin: () => headerSays("Joined"),
    resume: () => sees("1 at the table"),
  };
}
